import { locale } from "./catalogue";

export function languageName(tag: string, spokenIn = locale): string {
  try {
    return new Intl.DisplayNames(spokenIn, { type: "language", languageDisplay: "standard" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
