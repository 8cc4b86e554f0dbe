import { type ReactElement, useEffect, useRef } from "react";
import type { DrillMode, Move, Turn } from "../../rules/cards";
import { rich } from "../../text/rich";
import { plural, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { Section } from "../../ui/Screen";
import { FaceView } from "./Prompt";

interface Props {
  stack: string;
  mode: DrillMode;
  right: number;
  total: number;
  turns: Turn[];
  /** Cards of the stack that have not been asked yet. */
  left: number;
  /** Answers that went into the schedule. */
  counted: number;
  onMove: (move: Move) => void;
  onGoOn: () => void;
}

export function DrillResult({ stack, mode, right, total, turns, left, counted, onMove, onGoOn }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  const isTest = mode === "test";
  const score = isTest
    ? t("You scored {right} out of {total}.", { right, total })
    : plural(total, "You knew {right} of {n} card first time.", "You knew {right} of {n} cards first time.", { right });
  return (
    <div ref={box} tabIndex={-1} className="pile roomy mode-result">
      <Empty icon="star" title={isTest ? t("Test finished") : t("All done")} text={score} />
      <p className="soft small">
        {counted > 0
          ? t("Your first tries help Swot to plan when these cards come back.")
          : t("This was practice, so your cards come back when they would have.")}
      </p>
      <div className="buttons">
        <ButtonLink to={`/stacks/${stack}`}>{t("Back to the stack")}</ButtonLink>
        <Button look="main" onClick={onGoOn}>
          {isTest
            ? t("New test")
            : left > 0
              ? plural(left, "Keep going ({n} left)", "Keep going ({n} left)")
              : t("Go again")}
        </Button>
      </div>
      {turns.length > 0 && (
        <Section title={isTest ? t("Your answers") : t("Worth another look")}>
          <ul className="rows">
            {turns.map((turn) => (
              <li key={turn.place} className="row">
                {isTest && (
                  <span
                    role="img"
                    aria-label={turn.closeness === "wrong" ? t("Wrong") : t("Right|correct")}
                    className={turn.closeness === "wrong" ? "bad-text" : "good-text"}
                  >
                    <Icon name={turn.closeness === "wrong" ? "close" : "tick"} />
                  </span>
                )}
                <span className="grow">
                  <span className="sides">
                    <FaceView face={turn.ask.prompt} brief /> <FaceView face={turn.ask.reveal} brief className="soft" />
                  </span>
                  {turn.closeness !== "right" && <Given turn={turn} />}
                </span>
                {isTest && turn.canOverrule && (
                  <Button look="quiet" onClick={() => onMove({ overruled: turn.place })}>
                    {t("I was right")}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

function Given({ turn: { ask, given } }: { turn: Turn }): ReactElement | null {
  if (given === null || given === "") return null;
  const face = typeof given === "number" ? ask.options[ask.form === "truth" ? 0 : given] : undefined;
  const answer = face ? <FaceView face={face} brief /> : String(given);
  function sentence(): ReactElement {
    if (!face) return rich("You wrote: {answer}", { answer });
    if (ask.form !== "truth") return rich("You chose: {answer}", { answer });
    return given === 0
      ? rich("You said true to: {answer}", { answer })
      : rich("You said false to: {answer}", { answer });
  }
  return <span className="small block">{sentence()}</span>;
}
