// Finds a paper's questions: on this device, on the server, or by writing out those of an earlier version.
import type { AskedPaper, Attempt } from "../../rules/practice";
import type { QuestionRef } from "../../rules/questions";
import { Refusal } from "../../text/refusal";
import { t } from "../../text/words";
import { api } from "../api";
import { ask, dataOwner, guest } from "../studyData";
import { type PaperNote, PaperStore, paperName } from "./store";

export function citedBy(paper: string): QuestionRef[] {
  return ask("paper", { id: paper }).answers.map((answer) => answer.question);
}

async function writeOut(refs: QuestionRef[], owner: string, note: PaperNote): Promise<AskedPaper> {
  const asked = await (await import("../../rules/released")).releasedQuestions(refs);
  await PaperStore.of(owner).put(paperName(refs), asked, note);
  return asked;
}

async function fromServer(id: string, account: string): Promise<AskedPaper | null> {
  try {
    return (await api("GET /api/v1/papers/:id/questions", undefined, { id, account })) as AskedPaper;
  } catch (error) {
    if (error instanceof Refusal && error.code === "notFound") return null;
    throw error;
  }
}

/** Those of a paper that was handed in. */
export async function questionsOfPaper(id: string): Promise<AskedPaper> {
  const [owner, refs] = [dataOwner, citedBy(id)];
  const isReleased = ask("paper", { id }).sections.length === 0;
  const [store, name] = [PaperStore.of(owner), paperName(refs)];
  const here = await store.questions(name);
  if (here) return here;
  const fetched = owner === guest ? null : await fromServer(id, owner);
  if (fetched) {
    await store.put(name, fetched, { state: "sent" });
    return fetched;
  }
  if (isReleased) return writeOut(refs, owner, { state: "unsent" });
  throw new Refusal(
    "questionsElsewhere",
    t("The questions are still on the device where this paper was sat. They will be here once it has been online."),
  );
}

/** Those of the paper that is being sat. They are stored before it begins, unless an earlier version began it. */
export async function questionsOfAttempt(refs: QuestionRef[]): Promise<AskedPaper> {
  const owner = dataOwner;
  return (await PaperStore.of(owner).questions(paperName(refs))) ?? writeOut(refs, owner, { state: "open" });
}

export function openAttempt(): Attempt | null {
  return ask("kept", { name: "attempt" }) as Attempt | null;
}
