import { type ReactElement, useEffect, useState } from "react";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { changePaperSettings, paperSettings } from "./paperSettings";
import { clockFace } from "./wording";

/** Shows the time left, unless it is hidden, and says when there is none. */
export function Timer({ secondsLeft, onEnd }: { secondsLeft: () => number; onEnd: () => void }): ReactElement {
  const [seconds, setSeconds] = useState(secondsLeft);
  const [isHidden, setHidden] = useState(() => paperSettings().hidesTimer);
  useEffect(() => {
    function tick(): void {
      const left = secondsLeft();
      setSeconds(left);
      if (left === 0) onEnd();
    }
    tick();
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, [secondsLeft, onEnd]);

  return (
    <>
      <Button
        look="quiet"
        icon="clock"
        onClick={() => setHidden(changePaperSettings({ hidesTimer: !isHidden }).hidesTimer)}
      >
        {!isHidden && (
          <span className="tally" role="timer">
            {clockFace(seconds)}
          </span>
        )}
        <span className="unseen">{isHidden ? t("Show the timer") : t("Hide the timer")}</span>
      </Button>
      <span className="unseen" role="status">
        {!isHidden && seconds <= 60 && t("One minute left.")}
      </span>
    </>
  );
}
