// The learner's data on this device. The rules hold it; this file stores what they ask to have stored.
import { useMemo } from "react";
import address from "wasm/study.wasm";
import { RulesModule, type StoredRecord } from "../rules/module";
import type { StudyCalls } from "../rules/study";
import { Refusal } from "../text/refusal";
import { Cell, useCell } from "../ui/cell";
import { Database } from "./database";
import { readLocal, writeLocal } from "./localStore";

type Name = keyof StudyCalls;
type Args<Call extends Name> = StudyCalls[Call]["args"];
type Result<Call extends Name> = StudyCalls[Call]["result"];

export const guest = "guest";
/** Rises whenever the data, or the day, may have changed. */
export const edition = new Cell(0);

/** Whether this is a first visit that has not yet needed the rules. Nothing is stored, so there is nothing to ask. */
export const isBlank = new Cell(false);

let loading: Promise<RulesModule<StudyCalls>> | null = null;
let opening: Promise<void> | null = null;
let rules: RulesModule<StudyCalls>;
let database: Database;

/** Whose data is open: an account's id, or the guest. */
export let dataOwner = "";

function refresh(): void {
  edition.set(edition.get() + 1);
}

function fetchRules(): Promise<RulesModule<StudyCalls>> {
  loading ??= RulesModule.load<StudyCalls>(address).catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

/** Opens the guest's data, unless this device has never held any. Then the welcome does not wait for the rules. */
export async function openGuestData(): Promise<void> {
  const held = Database.of(guest);
  const records = readLocal("device") ? null : await held.read().catch(() => null);
  if (records?.length !== 0) return openStudyData(guest);
  [database, dataOwner] = [held, guest];
  isBlank.set(true);
  const soon = (): void => void readyToStudy().catch(() => null);
  held.otherTabs.onmessage = soon;
  for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, soon, { once: true });
}

/** Resolves once the rules can be asked. */
export async function readyToStudy(): Promise<void> {
  if (!isBlank.get()) return;
  opening ??= openStudyData(guest).finally(() => {
    opening = null;
  });
  await opening;
}

/** Opens an account's data or the guest's. What the last owner could not store is kept for them. */
export async function openStudyData(owner: string): Promise<void> {
  const next = Database.of(owner);
  const heard: StoredRecord[][] = [];
  next.otherTabs.onmessage = (message) => heard.push(message.data);
  const [records, module] = await Promise.all([next.read().catch(() => null), fetchRules()]);
  rules = module;
  if (database) database.otherTabs.onmessage = null;
  [database, dataOwner] = [next, owner];
  const start = (all: StoredRecord[]): void => {
    if (database !== next) return;
    writeLocal("device", ask("open", { device: readLocal("device") }));
    load(rules, all);
  };
  start((records ?? next.withUnsaved([])).concat(...heard));
  next.otherTabs.onmessage = (message) => load(rules, message.data);
  isBlank.set(false);
  if (records) return;
  next.onRecovery = start;
  await saved();
}

/** Someone else's records, to be asked about while the open data stays as it is. */
export async function openAside(records: StoredRecord[]): Promise<RulesModule<StudyCalls>> {
  const aside = await RulesModule.load<StudyCalls>(address);
  aside.call("open", { device: readLocal("device") });
  load(aside, records);
  return aside;
}

/** The rules' memory never shrinks, so a large storage goes in about a megabyte at a time. */
function load(into: RulesModule<StudyCalls>, records: StoredRecord[]): void {
  let part = "";
  for (const [index, [key, text]] of records.entries()) {
    part += `${key}\0${text ?? ""}\0`;
    if (part.length < 1_000_000 && index < records.length - 1) continue;
    into.call("load", {}, new TextEncoder().encode(part));
    part = "";
  }
  if (into === rules) refresh();
}

/** Says whether everything so far has been stored. */
export function saved(): Promise<boolean> {
  return database.write();
}

/** Asks the rules something that changes nothing. */
export function ask<Call extends Name>(name: Call, args: Args<Call>): Result<Call> {
  return rules.call(name, args).result;
}

/** Has the rules change something. Throws a Refusal, and changes nothing, when they say no. */
export function act<Call extends Name>(name: Call, args: Args<Call>, attachment?: Uint8Array): Result<Call> {
  const { result, save = [] } = rules.call(name, args, attachment);
  void database.write(save);
  refresh();
  return result;
}

/** The answer to a question, kept up to date. */
export function useAnswer<Call extends Name>(name: Call, args: Args<Call>): Result<Call> {
  const question = JSON.stringify({ args, edition: useCell(edition) });
  return useMemo(() => ask(name, JSON.parse(question).args), [name, question]);
}

/** The same for the few parts that are drawn on a first visit, which get null until there is something to ask. */
export function useAnswerUnlessBlank<Call extends Name>(name: Call, args: Args<Call>): Result<Call> | null {
  const question = JSON.stringify({ args, edition: useCell(edition) });
  const isEmpty = useCell(isBlank);
  return useMemo(() => (isEmpty ? null : ask(name, JSON.parse(question).args)), [name, question, isEmpty]);
}

export function isMissing(error: unknown): error is Refusal {
  return error instanceof Refusal && (error.code.startsWith("noSuch") || error.code === "badField");
}

// An app that was left open overnight shows the new day.
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, 60_000);
