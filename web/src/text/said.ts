import type { Sentence } from "swot-api";
import { fill, translated } from "./words";

/** Words that the rules or the server wrote, in the learner's language. A name, such as a badge's, is its own key. */
export function said(words: Sentence | string): string {
  if (typeof words === "string") return translated(words);
  const values = words.values.map((value) => (typeof value === "string" ? value : said(value as Sentence)));
  return fill(translated(words.key), Object.fromEntries(values.entries()));
}
