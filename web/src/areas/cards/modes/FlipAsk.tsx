import { Fragment, type ReactElement } from "react";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { ReadAloud } from "../../../ui/ReadAloud";
import { useKeys } from "../../../ui/useKeys";
import { LookButton } from "../frame/lazyParts";
import { useFace } from "../frame/useFace";
import { Flashcard } from "../round/Flashcard";
import { useFlips } from "../round/useFlips";
import { SelfMarks } from "./Marks";
import type { AskProps } from "./Prompt";

type Props = Omit<AskProps, "marked"> & { turn: string; isSwapped: boolean };

export function FlipAsk({ turn, ask: { card, prompt, reveal }, isSwapped, onMove }: Props): ReactElement {
  const [flips, flip] = useFlips(turn);
  const own = useFace(card);
  // An author's back holds the front too, so it cannot be asked first.
  const face = isSwapped && !own?.occlusion ? null : own;
  const shown = flips % 2 === 1 ? reveal : prompt;
  useKeys({ " ": shown === reveal ? () => onMove({ knew: true }) : flip, enter: flip });
  return (
    <>
      <Flashcard
        turn={turn}
        face={face}
        card={{ front: prompt.text, back: reveal.text, rich: prompt.rich }}
        languages={{ frontLanguage: prompt.language, backLanguage: reveal.language }}
        corner={t("Do you know it?")}
        isFlipped={shown === reveal}
        canAnswer={flips > 0}
        onFlip={flip}
        onAnswer={(knew) => onMove({ knew })}
      />
      <Fragment key={turn}>
        <p className="unseen" role="status">
          {shown.words}
        </p>
        <div className="study-tools">
          <ReadAloud text={shown.words} language={shown.language} />
          {face && <LookButton face={face} />}
        </div>
        {flips > 0 ? (
          <SelfMarks onMove={onMove} />
        ) : (
          <div className="study-actions buttons">
            <Button look="main" onClick={flip}>
              {t("Show answer")}
            </Button>
          </div>
        )}
      </Fragment>
      <p className="key-hints soft small">
        {rich(
          "<kbd>Space</kbd> turn, then got it <kbd>1</kbd> not yet <kbd>2</kbd> got it|keys, and what they do to a card",
          {
            kbd: <kbd />,
          },
        )}
      </p>
    </>
  );
}
