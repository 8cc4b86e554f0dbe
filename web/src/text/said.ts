import { fromSwift, messages } from "./catalogue";
import { fill, wording } from "./words";

let patterns: [pattern: RegExp, english: string][] | undefined;

/** Swift's messages have numbered places. The longest is tried first, as the one that says most about a match. */
function findPatterns(): [RegExp, string][] {
  return [...messages.keys()]
    .filter((english) => english.includes("{0}"))
    .sort((one, other) => other.length - one.length)
    .map((english) => {
      const fixed = english.split(/\{\d+\}/).map((words) => words.replace(/[^\w\s]/g, "\\$&"));
      return [new RegExp(`^${fixed.join("(.*?)")}$`, "s"), english];
    });
}

/** A value may be a name that Swift gave, such as a badge's. The screens' words are not tried, lest a user's match. */
function named(value: string): string {
  return Object.hasOwn(fromSwift, value) ? wording(value) : value;
}

/** Words that the rules or the server wrote, in the learner's language. Any that the catalogue lacks stay as they are. */
export function said(english: string): string {
  if (messages.has(english)) return wording(english);
  patterns ??= findPatterns();
  for (const [pattern, message] of patterns) {
    const values = pattern.exec(english)?.slice(1);
    if (values) return fill(wording(message), Object.fromEntries(values.map(named).entries()));
  }
  return english;
}
