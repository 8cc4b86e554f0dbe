// Every word of the interface passes through here. See docs/translating.md.
import { language, messages } from "./catalogue";
import { figure } from "./formats";

type Values = Record<string, string | number>;

const plurals = new Intl.PluralRules(language);

/** A message in the learner's language, with its places still empty. What follows a "|" is a note for translators. */
export function wording(english: string): string {
  return translated(english, withoutNote(english));
}

/** The same for a key of Swift's, in which a "|" is only a bar. */
export function translated(key: string, english = key): string {
  const found = messages.get(key);
  return typeof found === "string" && found ? found : english;
}

export function pluralWording(n: number, one: string, other: string): string {
  const found = messages.get(one);
  const form = typeof found === "object" && (found[plurals.select(n)] || found.other);
  return form || withoutNote(n === 1 ? one : other);
}

function withoutNote(english: string): string {
  return english.split("|", 1)[0] ?? english;
}

export function fill(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (place, name: string) => {
    const value = values[name] ?? place;
    return typeof value === "number" ? figure(value) : value;
  });
}

/** `t("Hello, {name}", { name })` */
export function t(english: string, values?: Values): string {
  return values ? fill(wording(english), values) : wording(english);
}

/** `plural(n, "{n} card is due", "{n} cards are due")` */
export function plural(n: number, one: string, other: string, values?: Values): string {
  return fill(pluralWording(n, one, other), { n, ...values });
}

/** "1 card", "1,200 cards". */
export function count(n: number, noun: string, nouns = `${noun}s`): string {
  return plural(n, `{n} ${noun}`, `{n} ${nouns}`);
}

/** Short facts on one line, without those that do not apply. */
export function joined(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}
