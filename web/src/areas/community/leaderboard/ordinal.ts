import { language } from "../../../text/catalogue";
import { t } from "../../../text/words";

const ordinals = new Intl.PluralRules(language, { type: "ordinal" });

/** "1st", "12th". Each language sorts its ordinals into Unicode's categories in its own way. */
export function ordinal(n: number): string {
  switch (ordinals.select(n)) {
    case "one":
      return t("{n}st|ordinal of the category one", { n });
    case "two":
      return t("{n}nd|ordinal of the category two", { n });
    case "few":
      return t("{n}rd|ordinal of the category few", { n });
    case "many":
      return t("{n}th|ordinal of the category many", { n });
    default:
      return t("{n}th|ordinal of the category other", { n });
  }
}
