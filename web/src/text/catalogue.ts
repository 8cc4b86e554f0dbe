/** A message, or its form for each of a language's plural categories. */
export type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;

/** A file of web/text: its messages by the English that they stand for, in sections that are for the translator. */
interface Translation {
  language: string;
  sections: Record<string, Record<string, Message>>;
}

// Set before any module runs, by the script that first-paint.ts asks for. English needs none.
const translation = (globalThis as { swotText?: Translation }).swotText;

export const language = translation?.language ?? "en-GB";

export const messages = new Map(Object.values(translation?.sections ?? {}).flatMap(Object.entries<Message>));

/** Dates and numbers follow the browser's region, so long as its language is that of the words around them. */
export const locale = navigator.languages.find(isUsable) ?? language;

function isUsable(tag: string): boolean {
  try {
    return new Intl.Locale(tag).language === new Intl.Locale(language).language && tag.includes("-");
  } catch {
    // Some systems report a tag such as "en-US@posix".
    return false;
  }
}
