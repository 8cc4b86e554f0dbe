import type { ReactElement } from "react";
import type { DrillMode, Move, Turn } from "../../../rules/cards";
import { rich } from "../../../text/rich";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Note } from "../../../ui/Note";
import { Section } from "../../../ui/Screen";
import { Ending, praiseFor } from "../../accounts/rewards/Ending";
import { Compared } from "../marking/Compared";
import { type StudySet, studyAddress } from "../stacks/studySet";
import { FaceView } from "./Prompt";
import { WayBack } from "./Unsuited";

interface Props {
  set: StudySet;
  mode: DrillMode;
  right: number;
  /** Answers to a test that wait for the learner's word. */
  unsure: number;
  total: number;
  turns: Turn[];
  /** Cards of the stack that have not been asked yet. */
  left: number;
  /** Answers that went into the schedule. */
  counted: number;
  onMove: (move: Move) => void;
  onGoOn: () => void;
}

const looks = {
  right: { icon: "tick", className: "good-text", label: t("Right|correct") },
  unsure: { icon: "help", className: "soft", label: t("Not sure") },
  wrong: { icon: "close", className: "bad-text", label: t("Wrong") },
} as const;

export function DrillResult({
  set,
  mode,
  right,
  unsure,
  total,
  turns,
  left,
  counted,
  onMove,
  onGoOn,
}: Props): ReactElement {
  const isTest = mode === "test";
  const score = isTest
    ? unsure > 0
      ? t("{right} out of {total} so far.", { right, total })
      : t("You scored {right} out of {total}.", { right, total })
    : plural(total, "You knew {right} of {n} card first time.", "You knew {right} of {n} cards first time.", { right });
  const praise = unsure > 0 ? undefined : praiseFor(right, total);
  return (
    <Ending
      title={isTest ? t("Test finished") : t("All done")}
      text={score}
      praise={praise}
      details={
        <>
          {unsure > 0 && (
            <Note>
              {plural(
                unsure,
                "Swot is not sure of {n} answer. Mark it yourself below.",
                "Swot is not sure of {n} answers. Mark them yourself below.",
              )}
            </Note>
          )}
          <p className="soft small">
            {counted > 0
              ? t("Your first tries help Swot to plan when these cards come back.")
              : t("This was practice, so your cards come back when they would have.")}
          </p>
        </>
      }
      others={
        <>
          {praise === "poor" && mode !== "flip" && (
            <ButtonLink to={studyAddress(set, "flip")}>{t("Look through the cards")}</ButtonLink>
          )}
          <WayBack set={set} />
        </>
      }
      main={
        <Button look="main" onClick={onGoOn}>
          {isTest
            ? t("New test")
            : left > 0
              ? plural(left, "Keep going ({n} left)", "Keep going ({n} left)")
              : t("Go again")}
        </Button>
      }
    >
      {turns.length > 0 && (
        <Section title={isTest ? t("Your answers") : t("Worth another look")}>
          <ul className="rows">
            {turns.map((turn) => (
              <li key={turn.place} className="row turn">
                {isTest && (
                  <span role="img" aria-label={looks[turn.mark].label} className={looks[turn.mark].className}>
                    <Icon name={looks[turn.mark].icon} />
                  </span>
                )}
                <div className="grow">
                  <span className="sides">
                    <FaceView face={turn.ask.prompt} brief /> <FaceView face={turn.ask.reveal} brief className="soft" />
                  </span>
                  {turn.difference ? (
                    <Compared difference={turn.difference} />
                  ) : (
                    (turn.mark !== "right" || turn.canOverrule) && <Given turn={turn} />
                  )}
                </div>
                {isTest &&
                  turn.canOverrule &&
                  [false, true]
                    .filter((right) => turn.mark !== (right ? "right" : "wrong"))
                    .map((right) => (
                      <Button key={String(right)} look="quiet" onClick={() => onMove({ overruled: turn.place, right })}>
                        {right ? t("I was right") : t("I was wrong")}
                      </Button>
                    ))}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Ending>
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
