import { Refusal } from "../text/refusal";
import { t } from "../text/words";

/** Encodings that a file may be in, by labels that both browsers and the server know. */
export const encodings: [string, string][] = [
  ["", t("Work it out")],
  ["utf-8", t("Unicode (UTF-8)")],
  ["windows-1252", t("Western European, as Excel saves")],
  ["windows-1250", t("Central European")],
  ["windows-1251", t("Cyrillic")],
  ["windows-1253", t("Greek|an encoding")],
  ["windows-1254", t("Turkish|an encoding")],
  ["windows-1255", t("Hebrew|an encoding")],
  ["windows-1256", t("Arabic|an encoding")],
  ["gb18030", t("Simplified Chinese|an encoding")],
  ["big5", t("Traditional Chinese|an encoding")],
  ["shift_jis", t("Japanese|an encoding")],
  ["euc-kr", t("Korean|an encoding")],
  ["utf-16le", t("Unicode (UTF-16)")],
];

/** The browser obeys a byte-order mark, and otherwise takes UTF-8. A byte that it cannot read becomes U+FFFD. */
export function readText(file: Blob, encoding?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("unreadable", t("The file could not be read. Choose it again.")));
    reader.readAsText(file, encoding || undefined);
  });
}
