// The calls of the practice module that are about this learner, who is made known to it first.
import { useMemo } from "react";
import { ask, edition } from "../../../device/studyData";
import { type Bank, useBank } from "../../../rules/practice";
import type { PracticeCalls } from "../../../rules/types";
import { useCell } from "../../../ui/cell";
import { knownDifficulties, refreshDifficulties } from "./difficulties";

type Name = keyof PracticeCalls;
type Args<Call extends Name> = PracticeCalls[Call]["args"];
type Result<Call extends Name> = PracticeCalls[Call]["result"];

let known: { edition: number; difficulties: unknown } | null = null;

export function askPupil<Call extends Name>(bank: Bank, name: Call, args: Args<Call>): Result<Call> {
  const difficulties = knownDifficulties.get();
  if (known?.edition !== edition.get() || known.difficulties !== difficulties) {
    bank.call("knowPupil", { record: ask("practiceRecord", {}), difficulties });
    known = { edition: edition.get(), difficulties };
    void refreshDifficulties();
  }
  return bank.call(name, args).result;
}

/** The same, kept up to date, for a call that makes no question and so needs no word lists. */
export function usePupil<Call extends Name>(name: Call, args: Args<Call>): Result<Call> {
  const bank = useBank([]);
  const question = JSON.stringify({ args, edition: useCell(edition), difficulties: useCell(knownDifficulties) });
  return useMemo(() => askPupil(bank, name, JSON.parse(question).args), [bank, name, question]);
}
