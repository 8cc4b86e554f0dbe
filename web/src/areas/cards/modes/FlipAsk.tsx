import { type ReactElement, useState } from "react";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { ReadAloud } from "../../../ui/ReadAloud";
import { useKeys } from "../../../ui/useKeys";
import { Flashcard } from "../round/Flashcard";
import { SelfMarks } from "./Marks";
import type { AskProps } from "./Prompt";

export function FlipAsk({ ask: { prompt, reveal }, onMove }: AskProps): ReactElement {
  const [flips, setFlips] = useState(0);
  const flip = (): void => setFlips(flips + 1);
  const shown = flips % 2 === 1 ? reveal : prompt;
  useKeys({ " ": shown === reveal ? () => onMove({ knew: true }) : flip, enter: flip });
  return (
    <>
      <Flashcard
        card={{ front: prompt.text, back: reveal.text, rich: prompt.rich }}
        languages={{ frontLanguage: prompt.language, backLanguage: reveal.language }}
        corner={t("Do you know it?")}
        isFlipped={shown === reveal}
        canAnswer={flips > 0}
        onFlip={flip}
        onAnswer={(knew) => onMove({ knew })}
      />
      <p className="unseen" role="status">
        {shown.words}
      </p>
      <div className="study-tools">
        <ReadAloud text={shown.words} language={shown.language} />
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
