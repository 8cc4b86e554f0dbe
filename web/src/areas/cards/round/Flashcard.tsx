import { Fragment, type ReactElement, useLayoutEffect, useState } from "react";
import { useSheet } from "../../../device/useSheet";
import type { CardText, Languages } from "../../../rules/study";
import type { CardFace } from "../../../rules/types";
import { t } from "../../../text/words";
import { FramedFace } from "../frame/lazyParts";
import { CardSide, type SideProps } from "../sides/CardSide";
import sheet from "./flashcard.lazy.css";
import { swipeLength, useSwipe } from "./useSwipe";

interface Props {
  /** It changes each time that a card is dealt. The flashcard itself stays, so that its frame is kept warm. */
  turn: string;
  /** The look that its author gave it, which is drawn in place of `card`. */
  face: CardFace | null;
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
export function Flashcard(props: Props): ReactElement {
  const { turn, face, card, languages, corner, isFlipped, canAnswer, onFlip, onAnswer } = props;
  useSheet(sheet);
  const [framed, setFramed] = useState(face);
  if (face && !face.occlusion && face !== framed) setFramed(face);
  const isFramed = face !== null && !face.occlusion;
  const { offset, handlers, follow } = useSwipe(onFlip, (direction) =>
    canAnswer ? onAnswer(direction === "right") : onFlip(),
  );
  // A long answer may have been read to its end, and whatever comes next starts at the top.
  useLayoutEffect(() => void scrollTo(0, 0), [isFlipped, turn]);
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
      {framed && !framed.occlusion && (
        <div className="framed" hidden={!isFramed}>
          <FramedFace
            face={isFramed ? face : framed}
            isBack={isFramed && isFlipped}
            plays={isFramed}
            language={languages.frontLanguage === languages.backLanguage ? languages.frontLanguage : ""}
            onGesture={follow}
          />
        </div>
      )}
      {face?.occlusion && <FramedFace face={face} isBack={isFlipped} />}
      {!face && (
        <Fragment key={turn}>
          <div className="face front-face" hidden={isFlipped && isRepeated} tabIndex={isFlipped ? 0 : undefined}>
            {!isFlipped && <span className="soft small">{corner}</span>}
            <Side text={card.front} rich={card.rich} language={languages.frontLanguage} plays={!isFlipped} />
            {!isFlipped && <span className="soft small">{t("Tap to turn over")}</span>}
          </div>
          <div className="face" hidden={!isFlipped}>
            <span className="soft small">{t("Answer")}</span>
            <Side text={card.back} rich={card.rich} language={languages.backLanguage} plays={isFlipped} />
          </div>
        </Fragment>
      )}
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
