import type { ReactElement } from "react";
import type { Round, Stack } from "../../rules/study";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Note";
import { count, timeOfDay } from "../../ui/words";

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
          <Link to={`/stacks/${stack}/plan`}>Change the limit</Link>
        </Note>
      )}
    </>
  );
}
