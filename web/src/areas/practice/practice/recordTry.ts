import { act } from "../../../device/studyData";
import type { Question, QuestionRef } from "../../../rules/questions";
import { t } from "../../../text/words";

interface Try {
  right: boolean;
  helped: boolean;
  retry?: boolean;
  mends?: string;
  placement?: boolean;
}

/** Stores a first try, or changes the mark of the one that was stored as `earlier`. Gives the id of that try's event. */
export function recordTry(question: QuestionRef, made: Try, earlier: string | null): string {
  if (!earlier) return act("record", { event: { type: "questionAnswered", question, retry: false, ...made } });
  act("record", { event: { type: "questionRemarked", event: earlier, question, right: made.right } });
  return earlier;
}

/** If a missed question was about a word, the word joins the learner's cards. */
export function keepWordOf({ word }: Question): void {
  if (!word) return;
  const back = [word.meaning, word.example].filter(Boolean).join("\n");
  act("keepMissedWord", { title: t("Words I missed"), card: { front: word.word, back, tags: [] } });
}
