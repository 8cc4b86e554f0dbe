import { ask } from "../../../device/studyData";
import type { Card } from "../../../rules/study";
import { t } from "../../../text/words";

/** A card's front in plain words, for a label. */
export function nameOf({ front, rich }: Card): string {
  return (
    (rich ? ask("words", { text: front, rich }) : front).slice(0, 80) ||
    t("this card|in place of a card's words, as in: Select this card")
  );
}
