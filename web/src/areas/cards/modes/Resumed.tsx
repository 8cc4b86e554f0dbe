import type { ReactElement } from "react";
import { findSitting } from "../../../device/sittings";
import type { DealtCard } from "../../../rules/notes";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { liveCard } from "../stacks/liveCard";

function isAsDealt({ id, front, back }: DealtCard): boolean {
  const card = liveCard(id);
  return card !== null && !card.suspended && card.front === front && card.back === back;
}

/** The sitting that was left, unless one of its cards has changed since. */
export function leftSitting<Sitting extends { cards: DealtCard[] }>(name: string): Sitting | null {
  const found = findSitting<Sitting>(name);
  return found?.cards.length && found.cards.every(isAsDealt) ? found : null;
}

export function Resumed({ onRestart }: { onRestart: () => void }): ReactElement {
  return (
    <div className="spread">
      <p className="soft small">{t("You are back where you left off.")}</p>
      <Button look="quiet" onClick={onRestart}>
        {t("Start again")}
      </Button>
    </div>
  );
}
