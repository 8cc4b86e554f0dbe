import type { AskedPaper, Bank } from "../../../rules/practice";
import type { Question, QuestionRef } from "../../../rules/questions";

/** A stored question as a screen draws it. */
export function viewOf(bank: Bank, question: unknown, ref?: QuestionRef, isSealed = false): Question | null {
  return question ? bank.call("askedQuestion", { question, ref, isSealed }).result : null;
}

export function examplesOf(bank: Bank, asked: AskedPaper, section: number): Question[] {
  return (asked.examples?.[section] ?? []).flatMap((example) => viewOf(bank, example) ?? []);
}
