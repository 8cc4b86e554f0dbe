// Answers wait here until the server has them. The note does not have the account's id in its name, so it outlasts a
// sign-out, and is sent when its owner comes back.
import { account } from "../../../device/account";
import { Cell } from "../../../device/cell";
import { backoff } from "../../../device/network";
import { readNote, writeNote } from "../../../device/notes";
import { Refusal } from "../../../device/refusal";
import type { Given } from "../../../rules/questions";
import { call } from "../classData";

export interface SatAnswer {
  place: number;
  given: Given | null;
  at: string;
}

interface Parcel {
  account: string;
  id: string;
  answers: SatAnswer[];
  /** The section that has been finished. */
  finishes?: number;
  sitting?: number;
}

const note = "unsentAnswers";
/** Sending these again could never help. */
const lastWords = ["notFound", "notStarted", "noSuchQuestion", "notAPaper", "oldSitting"];
const mostFailuresCounted = 3;

export const parcels = new Cell(readNote<Parcel[]>(note) ?? []);
/** Whether the last try failed. */
export const isHeldUp = new Cell(false);

let queue = Promise.resolve();
let failures = 0;
let timer = 0;

export function parcelFor(id: string, among = parcels.get()): Parcel | undefined {
  return among.find((each) => each.id === id && each.account === account.get()?.id);
}

function replace(old: Pick<Parcel, "account" | "id">, change: (parcel: Parcel) => Parcel): void {
  const isIt = (each: Parcel): boolean => each.id === old.id && each.account === old.account;
  const parcel = change(parcels.get().find(isIt) ?? { account: old.account, id: old.id, answers: [] });
  const others = parcels.get().filter((each) => !isIt(each));
  const all = parcel.answers.length > 0 || parcel.finishes !== undefined ? [...others, parcel] : others;
  writeNote(note, all.length > 0 ? all : null);
  parcels.set(all);
}

/** Stores an answer, or the end of a section, before it returns. Then it sends it. */
export function post(
  id: string,
  { answer, finishes, sitting }: { answer?: SatAnswer; finishes?: number; sitting: number },
): void {
  replace({ account: account.get()?.id ?? "", id }, (parcel) => ({
    ...parcel,
    sitting,
    answers: answer ? [...parcel.answers.filter(({ place }) => place !== answer.place), answer] : parcel.answers,
    finishes: finishes ?? parcel.finishes,
  }));
  void send(id);
}

/** Settles once all that was waiting has been tried. */
export function send(id: string): Promise<void> {
  queue = queue.then(async () => {
    const sent = parcelFor(id);
    if (!sent) return;
    try {
      await call(
        "POST /api/v1/class-work/:id/answers",
        { answers: sent.answers, finishes: sent.finishes, sitting: sent.sitting },
        { id },
      );
    } catch (error) {
      if (!(error instanceof Refusal && lastWords.includes(error.code))) return tryLater();
    }
    failures = 0;
    isHeldUp.set(false);
    replace(sent, (parcel) => ({
      ...parcel,
      answers: parcel.answers.filter(
        ({ place, at }) => !sent.answers.some((each) => each.place === place && each.at === at),
      ),
      finishes: parcel.finishes === sent.finishes ? undefined : parcel.finishes,
    }));
  });
  return queue;
}

export function sendAll(): void {
  for (const { id } of parcels.get()) void send(id);
}

function tryLater(): void {
  failures = Math.min(failures + 1, mostFailuresCounted);
  isHeldUp.set(true);
  clearTimeout(timer);
  timer = setTimeout(sendAll, backoff(failures));
}

addEventListener("online", sendAll);
addEventListener("storage", ({ key }) => key === `swot.${note}` && parcels.set(readNote(note) ?? []));
