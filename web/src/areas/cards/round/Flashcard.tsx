import { type ReactElement, useLayoutEffect } from "react";
import { useSheet } from "../../../device/useSheet";
import type { CardText, Languages } from "../../../rules/study";
import { t } from "../../../text/words";
import { CardSide, type SideProps } from "../sides/CardSide";
import sheet from "./flashcard.lazy.css";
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

/** The question, and once it is turned the answer beneath it. It is only as tall as what it shows. */
export function Flashcard({ card, languages, corner, isFlipped, canAnswer, onFlip, onAnswer }: Props): ReactElement {
  useSheet(sheet);
  const { offset, handlers } = useSwipe(onFlip, (direction) =>
    canAnswer ? onAnswer(direction === "right") : onFlip(),
  );
  // A long answer may have been read to its end, and whatever comes next starts at the top.
  useLayoutEffect(() => void scrollTo(0, 0), [isFlipped]);
  // The back of a card with a gap is its front again, filled in.
  const isRepeated = card.rich && [card.front, card.back].every((side) => side.includes('class="gap"'));
  return (
    <div
      className={isFlipped ? "flashcard flipped" : "flashcard"}
      style={
        offset ? { transform: `translateX(${offset}px) rotate(${offset / 30}deg)`, transition: "none" } : undefined
      }
      {...handlers}
    >
      <div className="face" hidden={isFlipped && isRepeated} tabIndex={isFlipped ? 0 : undefined}>
        {!isFlipped && <span className="soft small">{corner}</span>}
        <Side text={card.front} rich={card.rich} language={languages.frontLanguage} plays={!isFlipped} />
        {!isFlipped && <span className="soft small">{t("Tap to turn over")}</span>}
      </div>
      <div className="face" hidden={!isFlipped}>
        <span className="soft small">{t("Answer")}</span>
        <Side text={card.back} rich={card.rich} language={languages.backLanguage} plays={isFlipped} />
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

/** A word in Chinese characters is drawn large enough for each stroke to be seen. */
function sizeOf(words: string): string {
  if (/^\p{Script=Han}{1,4}$/u.test(words)) return "characters";
  return words.length > 120 ? "long" : words.length > 24 ? "medium" : "short";
}

function Side(side: SideProps): ReactElement {
  const size = sizeOf(side.rich ? side.text.replace(/<[^<>]*>/g, "") : side.text);
  return <CardSide {...side} className={`face-text ${size}`} />;
}
