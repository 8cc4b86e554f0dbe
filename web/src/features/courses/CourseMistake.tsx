import { type ReactElement, useMemo } from "react";
import { useCourseRules } from "../../rules/courses";
import { newSeed } from "../../rules/module";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Loading } from "../../ui/Loading";
import type { RetryProps } from "../practice/MistakesScreen";
import { TryQuestion } from "../questions/TryQuestion";
import { useCourse } from "./useCourse";

/** A course's question that has come back as a mistake. */
export function CourseMistake({ question: ref, onFirstTry, onNext }: RetryProps): ReactElement {
  const [courseId = "", id = ""] = ref.key.split("/");
  const rules = useCourseRules();
  const { value: edition, problem } = useCourse(courseId);
  const question = useMemo(
    () => edition && rules.call("question", { course: edition.course, id, seed: newSeed() }).result,
    [rules, edition, id],
  );
  if (!edition && !problem) return <Loading />;
  if (!question) {
    // A question that an update has removed counts as right, and so leaves in time. One that is only out of reach waits.
    const passOver = (): void => {
      onFirstTry(edition !== null || navigator.onLine);
      onNext();
    };
    return (
      <Empty icon="book" title="This question is not here" text="Its course has changed, or it is not on this device.">
        <Button look="main" onClick={passOver}>
          Skip it
        </Button>
      </Empty>
    );
  }
  return (
    <TryQuestion
      question={question}
      isRight={(given) => rules.call("mark", { answer: question.answer, given }).result}
      onFirstTry={(_, right) => onFirstTry(right)}
      onNext={onNext}
    />
  );
}
