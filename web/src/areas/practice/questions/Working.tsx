import { type ReactElement, useState } from "react";
import type { Figure } from "../../../rules/questions";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Picture } from "./Rich";

/** The answer coming about, a drawing at a time, at the learner's own pace. */
export function Working({ frames }: { frames: Figure[] }): ReactElement | null {
  const [place, setPlace] = useState(0);
  const frame = frames[place];
  if (!frame) return null;
  return (
    <div className="working pile tight">
      <div className="pile tight" aria-live="polite">
        <div className="figure">
          <Picture figure={frame} />
        </div>
        {frame.caption && <p>{frame.caption}</p>}
      </div>
      {frames.length > 1 && (
        <div className="spread">
          <span className="soft small">{t("Step {step} of {steps}", { step: place + 1, steps: frames.length })}</span>
          <Button onClick={() => setPlace((place + 1) % frames.length)}>
            {place + 1 < frames.length ? t("And then?") : t("Watch again")}
          </Button>
        </div>
      )}
    </div>
  );
}
