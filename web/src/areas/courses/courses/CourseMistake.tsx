import { type ReactElement, useMemo } from "react";
import { useCourseRules } from "../../../rules/courses";
import { newSeed } from "../../../rules/module";
import { Loading } from "../../../ui/Loading";
import type { RetryProps } from "../../practice/practice/WrittenMistake";
import { WrittenMistake } from "../../practice/practice/WrittenMistake";
import { useCourse } from "./useCourse";

/** A course's question that has come back as a mistake. */
export function CourseMistake({ question: ref, ...steps }: RetryProps): ReactElement {
  const [courseId = "", id = ""] = ref.key.split("/");
  const rules = useCourseRules();
  const { value: edition, problem } = useCourse(courseId);
  const question = useMemo(
    () => edition && rules.call("question", { course: edition.course, id, seed: newSeed() }).result,
    [rules, edition, id],
  );
  if (!edition && !problem) return <Loading />;
  return (
    <WrittenMistake
      {...steps}
      question={question}
      isGone={edition !== null || navigator.onLine}
      mark={(asked) => rules.call("mark", asked).result}
    />
  );
}
