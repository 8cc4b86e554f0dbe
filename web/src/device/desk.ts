// The learner's data on this device. The rules hold it; this file stores what they ask to have stored.
import { useMemo } from "react";
import address from "wasm/study.wasm";
import { RulesModule } from "../rules/module";
import type { StudyCalls } from "../rules/study";
import { Cell, useCell } from "./cell";
import { Database, type StoredRecord } from "./database";
import { readNote, writeNote } from "./notes";
import { Refusal } from "./refusal";

type Name = keyof StudyCalls;
type Args<Call extends Name> = StudyCalls[Call]["args"];
type Result<Call extends Name> = StudyCalls[Call]["result"];

export const guest = "guest";
/** Rises whenever the data, or the day, may have changed. */
export const edition = new Cell(0);
export const cannotSave = new Cell(false);

const loading = RulesModule.load<StudyCalls>(address);
let rules: RulesModule<StudyCalls>;
let database: Database | null = null;
let otherTabs: BroadcastChannel | null = null;
let unsaved: StoredRecord[] = [];
let saving = Promise.resolve();

function refresh(): void {
  edition.set(edition.get() + 1);
}

/** Opens an account's data or the guest's. An account takes over whatever the guest has done. */
export async function openDesk(owner: string): Promise<void> {
  await saved();
  database?.close();
  otherTabs?.close();
  const heard: StoredRecord[][] = [];
  otherTabs = new BroadcastChannel(`swot-${owner}`);
  otherTabs.onmessage = (message) => heard.push(message.data);
  database = await Database.open(owner).catch(() => null);
  cannotSave.set(database === null);
  const records = (await database?.read()) ?? [];
  rules = await loading;
  unsaved = [];
  writeNote("device", ask("open", { device: readNote("device") }));
  load(records.concat(...heard));
  otherTabs.onmessage = (message) => load(message.data);
  if (owner !== guest && database) await adoptGuest();
}

/** The rules' memory never shrinks, so a large storage goes in about a megabyte at a time. */
function load(records: StoredRecord[]): void {
  let part = "";
  for (const [index, [key, text]] of records.entries()) {
    part += `${key}\0${text ?? ""}\0`;
    if (part.length < 1_000_000 && index < records.length - 1) continue;
    rules.call("load", {}, new TextEncoder().encode(part));
    part = "";
  }
  refresh();
}

/** The guest's copy goes only once the account's is stored, so a crash in between loses nothing. */
async function adoptGuest(): Promise<void> {
  const guestDatabase = await Database.open(guest);
  const records = await guestDatabase.read();
  if (records.length > 0) {
    act("adopt", { records });
    await saved();
    if (!cannotSave.get()) await guestDatabase.write(records.map(([key]) => [key, null]));
  }
  guestDatabase.close();
}

/** Resolves when everything so far has been stored, or has failed to be. A failed write is tried again with the next. */
export function saved(): Promise<void> {
  saving = saving.then(async () => {
    const records = unsaved;
    if (records.length === 0 || !database) return;
    unsaved = [];
    try {
      await database.write(records);
      otherTabs?.postMessage(records);
      cannotSave.set(false);
    } catch {
      unsaved = records.concat(unsaved);
      cannotSave.set(true);
    }
  });
  return saving;
}

/** Asks the rules something that changes nothing. */
export function ask<Call extends Name>(name: Call, args: Args<Call>): Result<Call> {
  return rules.call(name, args).result;
}

/** Has the rules change something. Throws a Refusal, and changes nothing, when they say no. */
export function act<Call extends Name>(name: Call, args: Args<Call>, attachment?: Uint8Array): Result<Call> {
  const { result, save = [] } = rules.call(name, args, attachment);
  unsaved = unsaved.concat(save);
  void saved();
  refresh();
  return result;
}

/** The answer to a question, kept up to date. */
export function useAnswer<Call extends Name>(name: Call, args: Args<Call>): Result<Call> {
  const question = JSON.stringify({ args, edition: useCell(edition) });
  return useMemo(() => ask(name, JSON.parse(question).args), [name, question]);
}

export function isMissing(error: unknown): error is Refusal {
  return error instanceof Refusal && (error.code.startsWith("noSuch") || error.code === "badField");
}

// An app that was left open overnight shows the new day.
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, 60_000);
addEventListener("beforeunload", (event) => {
  if (unsaved.length > 0) event.preventDefault();
});
