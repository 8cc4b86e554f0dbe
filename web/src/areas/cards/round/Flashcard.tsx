import type { ReactElement } from "react";
import type { CardText, Languages } from "../../../rules/study";
import { t } from "../../../text/words";
import { CardSide } from "../sides/CardSide";
import { swipeLength, useSwipe } from "./useSwipe";

interface Props {
  card: Pick<CardText, "front" | "back" | "rich">;
  languages: Languages;
  /** The words above the front. */
  corner: string;
  isFlipped: boolean;
  canAnswer: boolean;
  onFlip: () => void;
  onAnswer: (hasPassed: boolean) => void;
}

export function Flashcard({ card, languages, corner, isFlipped, canAnswer, onFlip, onAnswer }: Props): ReactElement {
  const { offset, handlers } = useSwipe(onFlip, (direction) =>
    canAnswer ? onAnswer(direction === "right") : onFlip(),
  );
  return (
    <div
      className={isFlipped ? "flashcard flipped" : "flashcard"}
      style={
        offset ? { transform: `translateX(${offset}px) rotate(${offset / 30}deg)`, transition: "none" } : undefined
      }
      {...handlers}
    >
      <div className="turner">
        <Face
          corner={corner}
          text={card.front}
          rich={card.rich}
          language={languages.frontLanguage}
          isShown={!isFlipped}
        />
        <Face
          corner={t("Answer")}
          text={card.back}
          rich={card.rich}
          language={languages.backLanguage}
          isShown={isFlipped}
        />
      </div>
      {/* A card can hold buttons, so it is not one itself. This one's click reaches the card. */}
      <button type="button" className="unseen">
        {t("Turn over")}
      </button>
      {canAnswer && Math.abs(offset) >= swipeLength && (
        <span className={offset > 0 ? "stamp good" : "stamp bad"}>{offset > 0 ? t("Got it") : t("Not yet")}</span>
      )}
    </div>
  );
}

interface FaceProps {
  corner: string;
  text: string;
  rich?: boolean;
  language: string;
  isShown: boolean;
}

/** A word in Chinese characters is drawn large enough for each stroke to be seen. */
function sizeOf(words: string): string {
  if (/^\p{Script=Han}{1,4}$/u.test(words)) return "characters";
  return words.length > 120 ? "long" : words.length > 24 ? "medium" : "short";
}

function Face({ corner, isShown, ...side }: FaceProps): ReactElement {
  const size = sizeOf(side.rich ? side.text.replace(/<[^<>]*>/g, "") : side.text);
  return (
    <div className="face" aria-hidden={!isShown} ref={(face) => void face?.toggleAttribute("inert", !isShown)}>
      <span className="soft small">{corner}</span>
      <CardSide {...side} plays={isShown} className={`face-text ${size}`} />
      <span className="soft small">{t("Tap to turn over")}</span>
    </div>
  );
}
