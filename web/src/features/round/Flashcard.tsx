import type { ReactElement } from "react";
import type { Card, Languages } from "../../rules/study";
import { levelName } from "../../ui/words";
import { swipeLength, useSwipe } from "./useSwipe";

interface Props {
  card: Card;
  languages: Languages;
  isFlipped: boolean;
  canAnswer: boolean;
  onFlip: () => void;
  onAnswer: (hasPassed: boolean) => void;
}

export function Flashcard({ card, languages, isFlipped, canAnswer, onFlip, onAnswer }: Props): ReactElement {
  const { offset, handlers } = useSwipe(onFlip, (direction) =>
    canAnswer ? onAnswer(direction === "right") : onFlip(),
  );
  const corner = card.isNew ? "New" : levelName(card.level);
  return (
    <button
      type="button"
      className={isFlipped ? "flashcard flipped" : "flashcard"}
      style={
        offset ? { transform: `translateX(${offset}px) rotate(${offset / 30}deg)`, transition: "none" } : undefined
      }
      {...handlers}
    >
      <span className="turner">
        <Face corner={corner} text={card.front} language={languages.frontLanguage} isShown={!isFlipped} />
        <Face corner="Answer" text={card.back} language={languages.backLanguage} isShown={isFlipped} />
      </span>
      {canAnswer && Math.abs(offset) >= swipeLength && (
        <span className={offset > 0 ? "stamp good" : "stamp bad"}>{offset > 0 ? "Got it" : "Not yet"}</span>
      )}
    </button>
  );
}

interface FaceProps {
  corner: string;
  text: string;
  language: string;
  isShown: boolean;
}

function Face({ corner, text, language, isShown }: FaceProps): ReactElement {
  const size = text.length > 120 ? "long" : text.length > 24 ? "medium" : "short";
  return (
    <span className="face" aria-hidden={!isShown}>
      <span className="soft small">{corner}</span>
      <span className={`face-text typed ${size}`} dir="auto" lang={language || undefined}>
        {text}
      </span>
      <span className="soft small">Tap to turn over</span>
    </span>
  );
}
