import { act } from "../../../device/studyData";
import type { QuestionRef } from "../../../rules/questions";

/** Stores a first try, or changes the mark of the one that was stored as `earlier`. Gives the id of that try's event. */
export function recordTry(question: QuestionRef, right: boolean, retry: boolean, earlier: string | null): string {
  if (!earlier) return act("record", { event: { type: "questionAnswered", question, right, retry } });
  act("record", { event: { type: "questionRemarked", event: earlier, question, right } });
  return earlier;
}
