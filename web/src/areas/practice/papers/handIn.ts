import { keepPapers } from "../../../device/papers/keeper";
import { PaperStore, paperName } from "../../../device/papers/store";
import { act, dataOwner } from "../../../device/studyData";
import type { Bank, NewPaper } from "../../../rules/practice";
import { continueAt } from "../../../ui/run";

/** Marks a paper, records it and shows its result. */
export function handIn(bank: Bank, { attempt, asked }: NewPaper, { isKeyedIn }: { isKeyedIn: boolean }): void {
  const event = bank.call("handIn", { attempt, asked, isKeyedIn }).result;
  const id = act("record", { event, finishing: isKeyedIn ? undefined : "attempt" });
  void PaperStore.of(dataOwner).note(paperName(attempt.questions), { state: "unsent" }).then(keepPapers);
  continueAt(`/results/${id}?new`);
}
