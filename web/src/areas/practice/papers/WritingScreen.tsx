import { type ReactElement, useCallback, useState } from "react";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { questionsOfPaper } from "../../../device/papers/finding";
import { findSitting, useKeptSitting } from "../../../device/sittings";
import type { AskedPaperWriting as Writing } from "../../../rules/types";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Lead } from "../../../ui/Lead";
import { Note } from "../../../ui/Note";
import { ReadAloud } from "../../../ui/ReadAloud";
import { Screen, Section } from "../../../ui/Screen";
import { Timer } from "./Timer";
import { writingTimes } from "./wording";

const checks = [
  t("Did you answer the task that was set?"),
  t("Is there a clear beginning, middle and end, in paragraphs?"),
  t("Did you mix short sentences with long ones?"),
  t("Are there a few words that you chose with care?"),
  t("Does each sentence have its capital letter and its full stop?"),
];

export default function WritingScreen({ id }: { id: string }): ReactElement {
  const found = useFetched(useCallback(() => questionsOfPaper(id), [id]));
  const writing = found.value?.writing;
  return (
    <Screen title={t("Writing task")} back={{ to: `/results/${id}`, label: t("Your result") }}>
      <Waiting on={found} />
      {found.value && !writing && <Note>{t("This paper has no writing task.")}</Note>}
      {writing && <TimedWriting id={id} writing={writing} />}
    </Screen>
  );
}

/** It is written by hand, as in the exam, so the screen only sets it and times it. */
function TimedWriting({ id, writing }: { id: string; writing: Writing }): ReactElement {
  const name = `writing.${id}`;
  const [begunAt, setBegunAt] = useState(() => findSitting<number>(name));
  const [stage, setStage] = useState<"planning" | "writing" | "over">(writing.planning > 0 ? "planning" : "writing");
  useKeptSitting(name, begunAt, begunAt !== null && stage !== "over");
  const minutes = stage === "planning" ? writing.planning : writing.minutes;
  const secondsLeft = useCallback(
    () => Math.max(0, minutes * 60 - Math.floor((Date.now() - (begunAt ?? 0)) / 1000)),
    [minutes, begunAt],
  );
  const moveOn = useCallback(() => setStage(stage === "planning" ? "writing" : "over"), [stage]);

  if (begunAt === null) {
    return (
      <>
        <Lead of="pencil">
          {t("Fetch some lined paper and a pencil.")} {writingTimes(writing)} {t("Swot does not mark it.")}
        </Lead>
        <Button look="main" onClick={() => setBegunAt(Date.now())}>
          {t("Show the task and start the clock")}
        </Button>
      </>
    );
  }
  return (
    <>
      <div className="panel spread unbroken">
        <p className="prompt typed" dir="auto">
          {writing.task}
        </p>
        <ReadAloud text={writing.task} />
      </div>
      {stage === "over" ? (
        <Section title={t("Read it through with a grown-up")}>
          <ol className="paragraphs">
            {checks.map((check) => (
              <li key={check}>{check}</li>
            ))}
          </ol>
          <ButtonLink to={`/results/${id}`} look="main">
            {t("Done")}
          </ButtonLink>
        </Section>
      ) : (
        <>
          <div className="spread">
            <h2 aria-live="polite">{stage === "planning" ? t("Time to plan") : t("Time to write")}</h2>
            <Timer secondsLeft={secondsLeft} onEnd={moveOn} />
          </div>
          <p>
            {stage === "planning"
              ? t("Jot down your ideas, and how it will begin and end.")
              : t("Keep the last few minutes for checking.")}
          </p>
          <Button onClick={() => setStage("over")}>{t("I have finished")}</Button>
        </>
      )}
    </>
  );
}
