import { type ReactElement, useLayoutEffect, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { Card, Rating } from "../../../rules/study";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { carryOn } from "../../../ui/run";
import { Title } from "../../../ui/Screen";
import { attempt } from "../../../ui/Toast";
import { useKeys } from "../../../ui/useKeys";
import { AddCardDialog, EditCardDialog } from "../editor/CardDialogs";
import { RoundSummary } from "./RoundSummary";
import { type KeyHint, News, StudyBar, Turn } from "./Turn";

const keys: KeyHint[] = [
  ["S", t("skip|what a key does")],
  ["U", t("undo|what a key does")],
];

export default function RoundScreen({ stack }: { stack: string }): ReactElement {
  const round = useAnswer("round", { stack });
  const [dialog, setDialog] = useState<"add" | Card | null>(null);
  const [news, setNews] = useState("");
  const { card } = round;
  const undo = round.lastTurn ? () => step(t("Undone."), () => act("undo", { stack })) : undefined;
  const skip = card ? () => step(t("Skipped."), () => act("skip", { card: card.id })) : undefined;
  const edit = card && !round.follows ? () => setDialog(card) : undefined;
  const [hasAnswered, setHasAnswered] = useState(false);
  useLayoutEffect(() => {
    if (!hasAnswered) return;
    setHasAnswered(false);
    carryOn(!card, () => act("undo", { stack }));
  }, [hasAnswered, card, stack]);
  useKeys({ u: undo, s: skip, e: edit });

  function step(said: string, action: () => void): void {
    attempt(action);
    setNews(said);
  }

  function answer({ id }: Card, rating: Rating): void {
    step(rating === "again" ? t("Missed.") : t("Passed."), () => act("answer", { card: id, rating }));
    setHasAnswered(true);
  }

  return (
    <div className="study">
      <StudyBar
        leaveTo="/"
        done={round.done + round.later}
        partly={round.headway / 1000}
        answers={round.answers}
        total={round.done + round.later + round.left}
      >
        <IconButton icon="undo" label={t("Undo")} disabled={!undo} onClick={undo} />
      </StudyBar>
      <Title text={round.title} isHidden />
      <News said={news} card={card} />
      {card ? (
        <Turn
          key={`${card.id} ${round.lastTurn}`}
          card={card}
          waits={round.waits}
          keys={edit ? [...keys, ["E", t("edit|what a key does")]] : keys}
          onAnswer={(rating) => answer(card, rating)}
        >
          {edit && <IconButton icon="pencil" label={t("Edit this card")} onClick={edit} />}
          {edit && <IconButton icon="plus" label={t("Add a card")} onClick={() => setDialog("add")} />}
          <span className="grow" />
          <Button look="quiet" icon="skip" disabled={round.left < 2} onClick={skip}>
            {t("Skip")}
          </Button>
        </Turn>
      ) : (
        <RoundSummary stack={stack} round={round} />
      )}
      {dialog === "add" && <AddCardDialog stack={stack} languages={round} onClose={() => setDialog(null)} />}
      {dialog && dialog !== "add" && <EditCardDialog card={dialog} languages={round} onClose={() => setDialog(null)} />}
    </div>
  );
}
