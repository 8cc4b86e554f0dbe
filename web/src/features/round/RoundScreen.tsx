import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../device/desk";
import type { Card, Round } from "../../rules/study";
import { Button, IconButton, IconLink } from "../../ui/Button";
import { Meter } from "../../ui/Meter";
import { ReadAloud } from "../../ui/ReadAloud";
import { Title } from "../../ui/Screen";
import { attempt } from "../../ui/Toast";
import { useKeys } from "../../ui/useKeys";
import { AddCardDialog, EditCardDialog } from "../cards/CardDialogs";
import { Flashcard } from "./Flashcard";
import { RoundSummary } from "./RoundSummary";

export function RoundScreen({ stack }: { stack: string }): ReactElement {
  const round = useAnswer("round", { stack });
  const [dialog, setDialog] = useState<"add" | Card | null>(null);
  const [news, setNews] = useState("");
  const { card } = round;
  const undo = round.lastTurn ? () => step("Undone.", () => act("undo", { stack })) : undefined;
  useKeys({ u: undo });

  function step(said: string, action: () => void): void {
    attempt(action);
    setNews(said);
  }

  return (
    <div className="study">
      <div className="study-bar">
        <IconLink to="/" icon="close" label="Leave the round" />
        <Meter value={round.done} max={round.done + round.left} label="Cards passed" />
        <span className="tally">
          {round.done} / {round.done + round.left}
        </span>
        <IconButton icon="undo" label="Undo" disabled={!undo} onClick={undo} />
      </div>
      <Title text={round.title} isHidden />
      {card ? (
        <Turn key={`${card.id} ${round.lastTurn}`} card={card} round={round} step={step} onOpen={setDialog} />
      ) : (
        <RoundSummary stack={stack} round={round} />
      )}
      <p className="unseen" role="status">
        {news} {card ? card.front : "The round is finished."}
      </p>
      {dialog === "add" && <AddCardDialog stack={stack} languages={round} onClose={() => setDialog(null)} />}
      {dialog && dialog !== "add" && <EditCardDialog card={dialog} languages={round} onClose={() => setDialog(null)} />}
    </div>
  );
}

interface TurnProps {
  card: Card;
  round: Round;
  step: (said: string, action: () => void) => void;
  onOpen: (dialog: "add" | Card) => void;
}

/** One card, from when it is dealt until it is answered or skipped. */
function Turn({ card, round, step, onOpen }: TurnProps): ReactElement {
  const [flips, setFlips] = useState(0);
  const isFlipped = flips % 2 === 1;
  const canAnswer = flips > 0;
  const flip = (): void => setFlips(flips + 1);
  const skip = (): void => step("Skipped.", () => act("skip", { card: card.id }));
  const answer = (hasPassed: boolean): void =>
    step(hasPassed ? "Passed." : "Missed.", () =>
      act("answer", { card: card.id, rating: hasPassed ? "good" : "again" }),
    );
  const [miss, pass] = [false, true].map((hasPassed) => (canAnswer ? () => answer(hasPassed) : undefined));
  useKeys({ " ": flip, 1: miss, arrowleft: miss, 2: pass, arrowright: pass, s: skip, e: () => onOpen(card) });

  return (
    <>
      <Flashcard
        card={card}
        languages={round}
        isFlipped={isFlipped}
        canAnswer={canAnswer}
        onFlip={flip}
        onAnswer={answer}
      />
      <p className="unseen" role="status">
        {isFlipped && card.back}
      </p>
      <div className="study-tools">
        <ReadAloud
          text={isFlipped ? card.back : card.front}
          language={isFlipped ? round.backLanguage : round.frontLanguage}
        />
        <IconButton icon="pencil" label="Edit this card" onClick={() => onOpen(card)} />
        <IconButton icon="plus" label="Add a card" onClick={() => onOpen("add")} />
        <span className="grow" />
        <Button look="quiet" icon="skip" disabled={round.left < 2} onClick={skip}>
          Skip
        </Button>
      </div>
      <div className="study-actions buttons">
        {canAnswer ? (
          <>
            <Button key="miss" look="bad" icon="close" onClick={miss}>
              Not yet
            </Button>
            <Button key="pass" look="good" icon="tick" onClick={pass}>
              Got it
            </Button>
          </>
        ) : (
          <Button look="main" onClick={flip}>
            Show answer
          </Button>
        )}
      </div>
      <p className="key-hints soft small">
        <kbd>Space</kbd> turn <kbd>1</kbd> not yet <kbd>2</kbd> got it <kbd>S</kbd> skip <kbd>U</kbd> undo <kbd>E</kbd>{" "}
        edit
      </p>
    </>
  );
}
