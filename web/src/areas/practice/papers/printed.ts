import { PaperStore } from "../../../device/papers/store";
import { dataOwner } from "../../../device/studyData";
import type { Attempt, NewPaper } from "../../../rules/practice";
import { Refusal } from "../../../text/refusal";
import { t } from "../../../text/words";

export interface PrintedPaper {
  name: string;
  at: string;
  attempt: Attempt;
}

/** Those that wait to be keyed in, oldest first. */
export async function printedPapers(): Promise<PrintedPaper[]> {
  const notes = [...(await PaperStore.of(dataOwner).notes())];
  const papers = notes.flatMap(([name, { printed }]) => (printed ? { name, ...printed } : []));
  return papers.sort((one, other) => (one.at < other.at ? -1 : 1));
}

export async function findPrinted(name: string): Promise<NewPaper> {
  const paper = (await printedPapers()).find((each) => each.name === name);
  const asked = paper && (await PaperStore.of(dataOwner).questions(name));
  if (paper && asked) return { attempt: paper.attempt, asked };
  throw new Refusal(
    "noSuchPaper",
    t("This paper is not here. It has been keyed in or thrown away, or it was printed from another device."),
  );
}

/** What each sheet is marked with, so that it can be matched to its paper here. */
export function codeOf(name: string): string {
  return name.slice(-4).toUpperCase();
}
