// Moves work to whoever is signed in: a guest's, a stranded account's, or a file's.

import { loadCopier } from "../rules/copies";
import type { StoredRecord } from "../rules/module";
import { Refusal } from "../text/refusal";
import { inTurn, syncNow } from "./account";
import { Database } from "./database";
import { draftsOf, writeDraft } from "./drafts";
import { newId } from "./ids";
import { readLocal, workEdition, writeLocal } from "./localStore";
import { MediaStore } from "./mediaStore";
import { eraseAll } from "./outboxes";
import { keepPapers } from "./papers/keeper";
import { PaperStore } from "./papers/store";
import { moveReceipts } from "./receipts";
import { cannotSave } from "./saving";
import { moveSittings } from "./sittings";
import { act, ask, dataOwner, guest, openAside, saved } from "./studyData";

/** All of one owner's work on this device. */
export interface Work {
  records: StoredRecord[];
  drafts: [name: string, value: unknown][];
  files: [id: string, file: Blob][];
  /** A file from before papers kept their questions has none. */
  papers?: [key: string, text: string][];
}

export async function workOf(owner: string): Promise<Work> {
  const database = Database.of(owner);
  const records = await database.read().catch(() => database.withUnsaved([]));
  const store = MediaStore.of(owner);
  const files: Work["files"] = [];
  for (const id of await store.list().then(
    ({ held }) => held,
    () => [],
  )) {
    const file = await store.file(id);
    if (file) files.push([id, file]);
  }
  return { records, drafts: draftsOf(owner), files, papers: await PaperStore.of(owner).entries() };
}

/** The titles of someone's stacks, or null if they have done nothing here. */
export async function glanceAt(owner: string): Promise<string[] | null> {
  const { records, drafts } = await workOf(owner);
  if (records.length + drafts.length === 0) return null;
  const aside = await openAside(records);
  const unreadable = aside.call("outbox", {}).result.unreadable.length;
  return unreadable === records.length && drafts.length === 0
    ? null
    : aside.call("stacks", {}).result.map(({ title }) => title);
}

/**
 * Adds work to the data that is open. Doing it twice changes nothing more. Gives the keys and names of what was not taken:
 * records that cannot be read, and drafts whose place is filled.
 */
export async function add({ records, drafts, files, papers = [] }: Work, isCopy = false): Promise<Set<string>> {
  const aside = await openAside(records);
  const copier = await loadCopier();
  // A guest's copies may be handed to anyone, so each has ids that no other copy has.
  const keeper = dataOwner === guest ? newId() : dataOwner;
  copier.call("begin", { ...ask("ids", {}), keeper: isCopy ? keeper : null });
  const rest = new Set(aside.call("outbox", {}).result.unreadable);
  const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
  for (let from: number[] | null = [0, 0]; from; ) {
    const page: { events: object[]; next: number[] | null } = aside.call("history", { from }).result;
    act("adopt", { events: copier.call("rename", { events: page.events }).result });
    from = page.next;
  }
  for (const name of aside.call("drafts", {}).result) {
    const [value, own] = [aside.call("kept", { name }).result, ask("kept", { name })];
    if (own === null) act("keep", { name, value });
    else if (!isSame(own, value)) rest.add(`draft/${name}`);
  }
  const own = new Map(draftsOf(dataOwner));
  for (const [name, value] of drafts) {
    if (!own.has(name)) writeDraft(dataOwner, name, value);
    else if (!isSame(own.get(name), value)) rest.add(name);
  }
  for (const [id, file] of files) await MediaStore.of(dataOwner).put(id, file, { isSent: false });
  await PaperStore.of(dataOwner).adopt(papers);
  void keepPapers();
  return rest;
}

/** The old copy goes only once the new one is stored. Until then a local entry says whose it is, so that it is not asked twice. */
export function takeOver(from: string, to: string): Promise<void> {
  noteHandover({ from, to });
  return finishHandover();
}

export async function finishHandover(): Promise<void> {
  // The account may have some of this work already, from a file.
  await syncNow();
  return inTurn(async () => {
    const { from, to } = readLocal<{ from: string; to: string }>("handover") ?? {};
    if (!from || to !== dataOwner) return;
    const work = await workOf(from);
    const rest = await add(work).catch((error) => {
      if (error instanceof Refusal && error.code === "noRoom") return null;
      throw error;
    });
    if (!rest || !(await saved()) || cannotSave.get()) return finishWhenThereIsRoom();
    const taken = work.records.filter(([key]) => !rest.has(key));
    await Database.of(from).write(taken.map(([key]) => [key, null]));
    for (const [name] of work.drafts) if (!rest.has(name)) writeDraft(from, name, null);
    await MediaStore.of(from).remove(work.files.map(([id]) => id));
    if (!rest.has("draft/attempt")) await PaperStore.of(from).erase();
    moveSittings(from, to);
    if (from !== guest) await moveReceipts(from, to);
    if (rest.size === 0) await (from === guest ? MediaStore.of(guest).erase() : eraseAll(from));
    noteHandover(null);
  });
}

function noteHandover(handover: { from: string; to: string } | null): void {
  writeLocal("handover", handover);
  workEdition.set(workEdition.get() + 1);
}

function finishWhenThereIsRoom(): void {
  const stop = cannotSave.watch(() => {
    if (cannotSave.get()) return;
    stop();
    void finishHandover();
  });
}
