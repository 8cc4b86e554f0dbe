import { languageName } from "../../../text/languageName";
import { t } from "../../../text/words";

const tags =
  "ar bn cs cy da de el en es fa fi fr ga gd gu he hi hu id it ja ko la lt nl no pa pl pt ro ru so sv sw ta th tr uk ur vi yo zh-Hans zh-Hant" as const;

/** Letters that a British keyboard lacks, offered as buttons under the box. */
const specialLetters: Record<string, string> = {
  cs: "áčďéěíňóřšťúůýž",
  cy: "âêîôûŵŷ",
  da: "æøå",
  de: "äöüßÄÖÜ",
  es: "áéíóúñü¿¡",
  fi: "äöå",
  fr: "éèêàâçîïôùûœ",
  ga: "áéíóú",
  gd: "àèìòù",
  hu: "áéíóöőúüű",
  it: "àèéìòù",
  la: "āēīōū",
  no: "æøå",
  pl: "ąćęłńóśźż",
  pt: "áàâãçéêíóôõú",
  ro: "ăâîșț",
  sv: "åäö",
  tr: "çğıöşü",
};

export function lettersFor(language: string): string[] {
  return [...(specialLetters[language.split("-")[0] ?? ""] ?? "")];
}

/** The usual languages by name, with the current one even if it is not among them. */
export function languageOptions(current: string): [string, string][] {
  const all = [...new Set([...tags.split(" "), current])].filter(Boolean);
  const named = all.map((tag): [string, string] => [tag, languageName(tag)]);
  return [["", t("Not set")], ...named.sort((one, other) => one[1].localeCompare(other[1]))];
}
