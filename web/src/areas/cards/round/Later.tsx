import type { ReactElement } from "react";
import { act } from "../../../device/studyData";
import type { Round, Stack } from "../../../rules/study";
import { timeOfDay } from "../../../text/formats";
import { plural, t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";

/** What a finished round has left for later. */
export function Later({ stack, pile }: { stack: string; pile: Round | Stack }): ReactElement {
  return (
    <>
      {pile.backAt && (
        <Note>
          {plural(pile.later, "{n} card will be back from {time}.", "{n} cards will be back from {time}.", {
            time: timeOfDay(pile.backAt),
          })}
        </Note>
      )}
      {pile.heldBack > 0 && !pile.catchUpDays && (
        <Note>
          {plural(
            pile.heldBack,
            "You have reached your daily limit, so {n} card will wait.",
            "You have reached your daily limit, so {n} cards will wait.",
          )}{" "}
          <Link to={`/stacks/${stack}/plan`}>{t("Change the limit")}</Link>
        </Note>
      )}
      {pile.parted > 0 && (
        <Note>
          {plural(
            pile.parted,
            "{n} card waits for another day, as you have just seen another side of it.",
            "{n} cards wait for another day, as you have just seen other sides of them.",
          )}
        </Note>
      )}
      {pile.buried > 0 && (
        <Note>
          {plural(pile.buried, "{n} card is buried until tomorrow.", "{n} cards are buried until tomorrow.")}{" "}
          <button type="button" className="link" onClick={() => act("unburyStack", { stack })}>
            {t("Unbury")}
          </button>
        </Note>
      )}
    </>
  );
}
