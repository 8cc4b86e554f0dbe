import type { ReactElement } from "react";
import type { Card } from "../../../rules/study";
import { plural, t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";

/** Follows the answer that shows a card to be a leech. */
export function LeechNote({ card }: { card: Card }): ReactElement {
  return (
    <Note>
      {plural(card.lapses, "That last card has slipped away {n} time.", "That last card has slipped away {n} times.")}{" "}
      {card.suspended ? t("It is suspended for now.") : t("New words or a picture may help.")}{" "}
      <Link to={`/cards/${card.id}`}>{t("Look at it")}</Link>
    </Note>
  );
}
