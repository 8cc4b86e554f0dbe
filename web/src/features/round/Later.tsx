import type { ReactElement } from "react";
import type { Round, Stack } from "../../rules/study";
import { timeOfDay } from "../../text/formats";
import { count, t } from "../../text/words";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Note";

/** What a finished round has left for later. */
export function Later({ stack, pile }: { stack: string; pile: Round | Stack }): ReactElement {
  return (
    <>
      {pile.backAt && (
        <Note>
          {count(pile.later, "card")} will be back from {timeOfDay(pile.backAt)}.
        </Note>
      )}
      {pile.heldBack > 0 && (
        <Note>
          You have reached your daily limit, so {count(pile.heldBack, "card")} will wait.{" "}
          <Link to={`/stacks/${stack}/plan`}>{t("Change the limit")}</Link>
        </Note>
      )}
    </>
  );
}
