import { type ReactElement, useState } from "react";
import { act } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { newSeed } from "../../../rules/module";
import { useBank } from "../../../rules/practice";
import type { LessonExamples } from "../../../rules/types";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Missing } from "../../../ui/Missing";
import { Onward } from "../../../ui/Onward";
import { isRunning } from "../../../ui/run";
import { StudyFrame } from "../../../ui/StudyFrame";
import { findChoice } from "../practice/subjects";
import { Example } from "../questions/Example";
import { Idea } from "./Idea";
import lessons from "./lessons.lazy.css";
import { Steps } from "./Steps";
import { useLessonFile } from "./useLessonFile";
import { Worked } from "./Worked";

const pages = ["idea", "worked", "toFinish", "done"] as const;

export default function LessonScreen({ topic }: { topic: string }): ReactElement {
  const found = findChoice(useBank([]), topic);
  if (!found || found.subject.id === topic) return <Missing />;
  return <Lesson key={topic} topic={topic} subject={found.subject.id} title={said(found.title)} />;
}

/** Where the lesson was opened from, if that is a screen of Swot's own. */
function wayBack(): string | undefined {
  return new URLSearchParams(location.search).get("then")?.match(/^\/\w[^\\]*$/)?.[0];
}

function Lesson({ topic, subject, title }: { topic: string; subject: string; title: string }): ReactElement {
  useSheet(lessons);
  const bank = useBank([topic]);
  const file = useLessonFile(subject);
  const draw = (): LessonExamples => bank.call("lessonExamples", { topic, seed: newSeed() }, file).result;
  const [idea] = useState(() => bank.call("lessonIdea", { topic }, file).result);
  const [{ worked, toFinish }, setExamples] = useState(draw);
  const [page, setPage] = useState<(typeof pages)[number]>("idea");

  function turnTo(next: typeof page): void {
    setPage(next);
    scrollTo(0, 0);
  }

  function finish(): void {
    act("record", { event: { type: "topicLearnt", topic } });
    turnTo("done");
  }

  function again(): void {
    setExamples(draw());
    turnTo("idea");
  }

  return (
    <StudyFrame
      title={t("Lesson: {title}", { title })}
      leaveTo={`/practice/${subject}`}
      done={pages.indexOf(page)}
      total={pages.length - 1}
    >
      {page === "idea" && <Idea title={title} idea={idea} onNext={() => turnTo("worked")} />}
      {page === "worked" && <Worked example={worked} onBack={() => turnTo("idea")} onNext={() => turnTo("toFinish")} />}
      {page === "toFinish" && (
        <Example bank={bank} heading={t("Your turn")} question={toFinish.question} onNext={finish}>
          <Steps title={t("We have made a start. You finish it.")} steps={toFinish.steps} />
        </Example>
      )}
      {page === "done" && (
        <Empty icon="tick" title={t("Lesson done")} text={idea.rule.plain}>
          <Button onClick={again}>{t("Go through it again")}</Button>
          {isRunning() && !wayBack() ? (
            <Onward />
          ) : (
            <ButtonLink to={wayBack() ?? `/quiz/${topic}`} look="main">
              {t("Practise it now")}
            </ButtonLink>
          )}
        </Empty>
      )}
    </StudyFrame>
  );
}
