import { type ReactElement, useLayoutEffect, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { Card, Rating } from "../../../rules/study";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { carryOn } from "../../../ui/run";
import { Title } from "../../../ui/Screen";
import { attempt, dismissToast, toastInBar } from "../../../ui/Toast";
import { useKeys } from "../../../ui/useKeys";
import { AddCardDialog, EditCardDialog } from "../editor/CardDialogs";
import { Flag } from "../stacks/flags";
import { Backlog } from "./Backlog";
import { buryCard, CardActions, type Done, flagCard, starCard, suspendCard } from "./CardActions";
import { LeechNote } from "./LeechNote";
import { RoundSummary } from "./RoundSummary";
import { type KeyHint, News, StudyBar, Turn } from "./Turn";

const keys: KeyHint[] = [
  ["S", t("skip|what a key does")],
  ["U", t("undo|what a key does")],
  ["M", t("more|what a key does")],
];

export default function RoundScreen({ stack }: { stack: string }): ReactElement {
  const round = useAnswer("round", { stack });
  const [dialog, setDialog] = useState<"add" | "actions" | Card | null>(null);
  const [news, setNews] = useState("");
  const { card } = round;
  // What was done from the menu since the last answer, which Undo takes back first.
  const [marks, setMarks] = useState<Done[]>([]);
  const undo = round.lastTurn || marks.length > 0 ? takeBack : undefined;
  const more = card ? () => setDialog("actions") : undefined;
  const shortcut = (action: (card: Card) => Done) => (card ? () => attempt(() => noteMark(action(card))) : undefined);
  const skip = card ? () => step(t("Skipped."), () => act("skip", { card: card.id })) : undefined;
  const edit = card && !round.follows ? () => setDialog(card) : undefined;
  const [hasAnswered, setHasAnswered] = useState(false);
  useLayoutEffect(() => {
    if (!hasAnswered) return;
    setHasAnswered(false);
    carryOn(!card, () => act("undo", { stack }));
  }, [hasAnswered, card, stack]);
  useKeys({
    u: undo,
    s: skip,
    e: edit,
    m: more,
    f: shortcut((top) => flagCard(top, top.flag ? 0 : 1)),
    "*": shortcut(starCard),
    "-": shortcut(buryCard),
    "@": shortcut(suspendCard),
  });

  function step(said: string, action: () => void): void {
    if (marks.length > 0) dismissToast();
    attempt(action);
    setNews(said);
    setMarks([]);
  }

  function noteMark(done: Done): void {
    setMarks([...marks, done]);
    // The message lies over the bar's Undo, so it has one of its own.
    toastInBar(done.news, () => {
      done.undo();
      setMarks(marks);
    });
  }

  function takeBack(): void {
    dismissToast();
    attempt(marks.at(-1)?.undo ?? (() => act("undo", { stack })));
    setNews(t("Undone."));
    setMarks(marks.slice(0, -1));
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
      {round.leech && <LeechNote card={round.leech} />}
      {card && !round.lastTurn && !round.catchUpDays && <Backlog stack={stack} pile={round} />}
      {card && (round.from || card.flag) && (
        <p className="spread soft small">
          <bdi>{round.from}</bdi>
          <Flag flag={card.flag} />
        </p>
      )}
      {card ? (
        <Turn
          turn={`${card.id} ${round.lastTurn}`}
          card={card}
          waits={round.waits}
          keys={edit ? [...keys, ["E", t("edit|what a key does")]] : keys}
          onAnswer={(rating) => answer(card, rating)}
        >
          {edit && <IconButton icon="pencil" label={t("Edit this card")} onClick={edit} />}
          {edit && <IconButton icon="plus" label={t("Add a card")} onClick={() => setDialog("add")} />}
          <IconButton icon="more" label={t("More for this card")} onClick={more} />
          <span className="grow" />
          <Button look="quiet" icon="skip" disabled={round.left < 2} onClick={skip}>
            {t("Skip")}
          </Button>
        </Turn>
      ) : (
        <RoundSummary stack={stack} round={round} />
      )}
      {dialog === "add" && (
        <AddCardDialog stack={card?.stack ?? stack} languages={round} onClose={() => setDialog(null)} />
      )}
      {dialog === "actions" && card && <CardActions card={card} onDone={noteMark} onClose={() => setDialog(null)} />}
      {dialog && typeof dialog === "object" && (
        <EditCardDialog card={dialog} languages={round} onClose={() => setDialog(null)} />
      )}
    </div>
  );
}
