import { type ReactElement, useEffect, useRef } from "react";
import type { Turn } from "../../rules/cards";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Note";
import { useKeys } from "../../ui/useKeys";
import { type AskProps, Prompt } from "./Prompt";

const verdicts = {
  right: t("Right! Well done."),
  close: t("Nearly perfect, so it counts. Look at the spelling."),
  wrong: t("Not quite. It will come round again."),
};

/** The mark for an answer, with the card's other side unless that is in view already. */
export function Verdict({ turn, isRevealed }: { turn: Turn; isRevealed: boolean }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const isPass = turn.given === "";
  return (
    <div ref={box} tabIndex={-1} className="pile verdict">
      <Note tone={isPass ? "plain" : turn.closeness === "wrong" ? "bad" : "good"}>
        {isPass ? t("Here it is. It will come round again.") : verdicts[turn.closeness]}
      </Note>
      {isRevealed && <Prompt heading={t("The answer")} face={turn.ask.reveal} />}
    </div>
  );
}

export function NextButtons({ turn, onMove }: { turn: Turn; onMove: AskProps["onMove"] }): ReactElement {
  const next = (): void => onMove({ next: true });
  useKeys({ enter: next, " ": next });
  return (
    <div className="study-actions buttons">
      {turn.canOverrule && <Button onClick={() => onMove({ overruled: turn.place })}>{t("I was right")}</Button>}
      <Button look="main" onClick={next}>
        {t("Next")}
      </Button>
    </div>
  );
}

export function SelfMarks({ onMove }: Pick<AskProps, "onMove">): ReactElement {
  const [miss, pass] = [false, true].map((knew) => () => onMove({ knew }));
  useKeys({ 1: miss, arrowleft: miss, 2: pass, arrowright: pass });
  return (
    <div className="study-actions buttons">
      <Button look="bad" icon="close" onClick={miss}>
        {t("Not yet")}
      </Button>
      <Button look="good" icon="tick" onClick={pass}>
        {t("Got it")}
      </Button>
    </div>
  );
}
