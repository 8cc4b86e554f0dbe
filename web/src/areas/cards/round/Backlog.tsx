import type { ReactElement } from "react";
import type { Round, Stack } from "../../../rules/study";
import { plural, t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";

/** Offers a plan for the overdue cards, or says how the plan is going. */
export function Backlog({ stack, pile }: { stack: string; pile: Round | Stack }): ReactElement | null {
  if (pile.backlog === 0) return null;
  return (
    <Note>
      {plural(pile.backlog, "{n} card is overdue.", "{n} cards are overdue.")}{" "}
      {pile.catchUpDays &&
        `${plural(pile.catchUpDays, "Your plan has {n} day to go.", "Your plan has {n} days to go.")} `}
      <Link to={`/stacks/${stack}/catch-up`}>
        {pile.catchUpDays ? t("Change the plan") : t("Make a plan to catch up")}
      </Link>
    </Note>
  );
}
