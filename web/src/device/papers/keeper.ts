// Keeps the device's questions in step with the learner's papers: sends, fetches ahead, writes out and clears away.
import { Refusal } from "../../text/refusal";
import { plural, t } from "../../text/words";
import { account, syncNow } from "../account";
import { api } from "../api";
import { readLocal, writeLocal } from "../localStore";
import type { Outbox } from "../outbox";
import { isPassing, Retry } from "../retry";
import { cannotSave } from "../saving";
import { ask, dataOwner, edition, guest } from "../studyData";
import { syncState } from "../sync";
import { citedBy, openAttempt, questionsOfAttempt, questionsOfPaper } from "./finding";
import { PaperStore, paperName } from "./store";

/** So many of the latest papers can be gone over offline, wherever they were sat. */
const keptAhead = 10;

/** By each paper's id. */
const names = new Map<string, string>();
const retrying = new Retry(keepPapers);
let keeping = Promise.resolve();
let lastKept = "";
let isLookDue = false;

function nameOf(id: string): string {
  const name = names.get(id) ?? paperName(citedBy(id));
  names.set(id, name);
  return name;
}

const paperIds = (): string[] => ask("papers", {}).map(({ id }) => id);
const holdings = (): string => [dataOwner, ...paperIds()].join();

edition.watch(() => {
  if (isLookDue) return;
  isLookDue = true;
  setTimeout(() => {
    isLookDue = false;
    if (holdings() !== lastKept) void keepPapers();
  }, 2000);
});

export function keepPapers(): Promise<void> {
  keeping = keeping.then(() =>
    keep().then(
      () => retrying.succeeded(),
      (error) => (error instanceof Refusal && isPassing(error) ? retrying.failed() : console.warn(error)),
    ),
  );
  return keeping;
}

async function keep(): Promise<void> {
  const owner = dataOwner;
  lastKept = holdings();
  await gather(owner);
  if (owner !== guest) await send(owner);
}

async function gather(owner: string): Promise<void> {
  const [attempt, papers] = [openAttempt(), ask("papers", {})];
  if (attempt && readLocal("oldPapers")) await questionsOfAttempt(attempt.questions);
  const notes = await PaperStore.of(owner).notes();
  // A guest has no server to fall back on, so all of a guest's are written out.
  for (const { id } of owner === guest ? papers : papers.slice(0, keptAhead)) {
    if (owner !== dataOwner) return;
    if (notes.has(nameOf(id))) continue;
    await questionsOfPaper(id).catch((error) => {
      if (error.code !== "questionsElsewhere") throw error;
    });
  }
  writeLocal("oldPapers", null);
}

/** The server takes a paper's questions only once it has the paper. */
async function send(owner: string): Promise<void> {
  const store = PaperStore.of(owner);
  const notes = await store.notes();
  if ([...notes.values()].some(({ state }) => state === "unsent")) await syncNow();
  if (owner !== dataOwner) return;
  const papers = new Map(paperIds().map((id) => [nameOf(id), id]));
  const open = paperName(openAttempt()?.questions ?? []);
  const isSynced = syncState.get() === "idle";
  for (const [name, { state }] of notes) {
    const id = papers.get(name);
    // A paper that is no longer here was erased, perhaps on another device.
    if (!id && state !== "open" && isSynced && name !== open && !isAwaited()) await store.remove(name);
    if (!id || state === "sent") continue;
    const questions = await store.questions(name);
    await api("PUT /api/v1/papers/:id/questions", questions, { id, account: owner }).catch((error: Refusal) => {
      if (isPassing(error)) throw error;
      if (!isSynced) throw new Refusal("offline", error.message);
    });
    await store.note(name, { state: "sent" });
  }
}

/** Whether papers may be on their way into this account from a guest or from storage, or back to a server that lost them. */
function isAwaited(): boolean {
  return readLocal("handover") !== null || cannotSave.get() || ask("outbox", {}).isResending;
}

export const paperOutbox: Outbox = {
  async held(owner) {
    const notes = [...(await PaperStore.of(owner).notes()).values()];
    const unsent = account.get() ? notes.filter(({ state }) => state === "unsent").length : 0;
    return [
      {
        state: "waiting",
        count: unsent,
        words: plural(
          unsent,
          "The questions of {n} paper are waiting to be sent.",
          "The questions of {n} papers are waiting to be sent.",
        ),
      },
      {
        state: "draft",
        count: notes.filter(({ printed }) => printed).length,
        words: t("A printed paper that you have not keyed in is only on this device."),
        link: "/papers",
      },
    ];
  },
  send: keepPapers,
  async sendAgain(owner) {
    const store = PaperStore.of(owner);
    for (const [name, { state }] of await store.notes()) {
      if (state === "sent") await store.note(name, { state: "unsent" });
    }
    void keepPapers();
  },
  async isEmpty(owner) {
    const notes = await PaperStore.of(owner).notes();
    return [...notes.values()].every(({ state, printed }) => state !== "unsent" && !printed);
  },
  erase: (owner) => PaperStore.of(owner).erase(),
};
