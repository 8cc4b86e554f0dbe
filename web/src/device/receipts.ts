// The server's receipts for messages and class work. They are kept for 30 days, in case its database goes back.
import type { Routes } from "swot-api";
import type { StoredRecord } from "../rules/module";
import { Refusal } from "../text/refusal";
import { t } from "../text/words";
import { account } from "./account";
import { api } from "./api";
import { Connection } from "./connection";
import { Database } from "./database";
import { workEdition } from "./localStore";
import type { Held, Outbox } from "./outbox";
import { isPassing, Retry } from "./retry";

export type Receipt = Routes["POST /api/v1/message-receipts"]["body"];

interface Kept {
  /** A message's id, or a piece of work's. */
  subject: string;
  receipt: Receipt;
  /** What its owner would know it by. Without it, as for a deletion, there is nothing to tell them of. */
  text?: string;
  at: number;
  isLost?: boolean;
  /** Why the server will not have it back. It then waits for its owner. */
  problem?: string;
}

const keptFor = 30 * 86_400_000;
const marksAtOnce = 400;
const routes = {
  classWork: "POST /api/v1/class-work-receipts",
  message: "POST /api/v1/message-receipts",
} as const;

let sending = Promise.resolve();
const retrying = new Retry(send);

const storeOf = (owner: string): Database => Database.of(`receipts-${owner}`);

/** Oldest first. */
async function keptBy(owner: string): Promise<Kept[]> {
  const store = storeOf(owner);
  await store.write();
  // Reading a database would make it again, after its owner's data has been erased.
  const isStored = await new Connection(`swot-receipts-${owner}`).exists().catch(() => true);
  const records = (isStored && (await store.read().catch(() => null))) || store.withUnsaved([]);
  const all: Kept[] = [];
  for (const [, text] of records) {
    try {
      all.push(JSON.parse(text ?? ""));
    } catch {
      // The server has what a damaged receipt was for, unless it has gone back too.
    }
  }
  return all.sort((one, other) => one.at - other.at);
}

/** A deletion's receipt takes its message's place. A paper's next one does not: the server may have gone back between. */
function keyOf({ subject, receipt }: Kept): string {
  return receipt.kind === "classWork" ? receipt.mark : subject;
}

async function change(owner: string, gone: Kept[], added: Kept[] = []): Promise<void> {
  if (gone.length + added.length === 0) return;
  const now = new Set((await keptBy(owner)).map(({ receipt }) => receipt.mark));
  const isCurrent = ({ receipt }: Kept): boolean => now.has(receipt.mark);
  await storeOf(owner).write([
    ...gone.filter(isCurrent).map((each): StoredRecord => [keyOf(each), null]),
    ...added.filter(isCurrent).map((each): StoredRecord => [keyOf(each), JSON.stringify(each)]),
  ]);
  workEdition.set(workEdition.get() + 1);
}

/** Settles once it is stored. */
export async function keepReceipt(
  owner: string,
  subject: string,
  receipt?: Receipt | null,
  text?: string,
): Promise<void> {
  if (!receipt) return;
  const kept: Kept = { subject, receipt, text, at: Date.now() };
  await storeOf(owner).write([[keyOf(kept), JSON.stringify(kept)]]);
}

async function lostAmong(kept: Kept[]): Promise<Kept[]> {
  const missing = new Set<string>();
  for (let start = 0; start < kept.length; start += marksAtOnce) {
    const marks = kept.slice(start, start + marksAtOnce).map(({ receipt }) => receipt.mark);
    for (const mark of (await api("POST /api/v1/missing-receipts", { marks })).marks) missing.add(mark);
  }
  return kept.filter(({ receipt }) => missing.has(receipt.mark));
}

/** Asks the server which receipts are for things that it has lost, and says whether there are any. */
export async function findLoss(owner: string): Promise<boolean> {
  const kept = (await keptBy(owner)).filter(({ isLost }) => !isLost);
  const lost = await lostAmong(kept);
  const latest = new Map(kept.map((each) => [each.subject, each]));
  const old = kept.filter((each) => Date.now() - each.at > keptFor || latest.get(each.subject) !== each);
  await change(
    owner,
    [...old, ...lost],
    lost.map((each) => ({ ...each, isLost: true })),
  );
  return lost.length > 0;
}

/** For an account that has left: only the receipts for what the server lacks stay. */
export async function dropNeedlessReceipts(owner: string): Promise<void> {
  const kept = await keptBy(owner);
  const lost = new Set(await lostAmong(kept));
  await change(
    owner,
    kept.filter((each) => !lost.has(each)),
  );
}

/** They are no good to another account, but their owner is then told what was lost, and can read it. */
export async function moveReceipts(from: string, to: string): Promise<void> {
  const kept = (await keptBy(from)).map((each) => ({ ...each, isLost: true }));
  await storeOf(to).write(kept.map((each) => [keyOf(each), JSON.stringify(each)]));
  void send();
}

function send(): Promise<void> {
  sending = sending.then(sendLost);
  return sending;
}

async function sendLost(): Promise<void> {
  const owner = account.get()?.id;
  if (!owner) return;
  retrying.cancel();
  const lost = (await keptBy(owner)).filter(({ isLost, problem }) => isLost && !problem);
  // A paper's last state goes first, so that it is never seen to be half done.
  const papers = lost.filter(({ receipt }) => receipt.kind === "classWork").reverse();
  const refused = new Set<string>();
  for (const each of new Set([...papers, ...lost])) {
    const refusal = await api(routes[each.receipt.kind], each.receipt, { account: owner }).then(
      () => null,
      (error) => (error instanceof Refusal ? error : new Refusal("offline", "")),
    );
    if (refusal && isPassing(refusal)) return retrying.failed();
    retrying.succeeded();
    const outcome = refusal ? { problem: reason(each, refusal) } : { isLost: false };
    const isNeedless = refusal && (each.text === undefined || refused.has(each.subject));
    if (refusal) refused.add(each.subject);
    await change(owner, [each], isNeedless ? [] : [{ ...each, ...outcome }]);
  }
}

function reason({ receipt }: Kept, { code, message }: Refusal): string {
  if (code === "pictureLost" || code === "badReceipt") return message;
  return receipt.kind === "classWork"
    ? t("That work is not there for you now. Tell your tutor.")
    : t("That chat is not open to you now.");
}

export const receiptOutbox: Outbox = {
  async held(owner) {
    const lost = (await keptBy(owner)).filter(({ isLost }) => isLost);
    const refused = lost.filter(({ problem }) => problem);
    return [
      {
        state: "waiting",
        count: lost.length - refused.length,
        words: t("Swot lost some of your messages or class work. This device is sending them again."),
      },
      ...refused.map((each): Held => {
        const what =
          each.receipt.kind === "classWork"
            ? t("Swot lost your answers to some class work, and cannot put them back.")
            : t("Swot lost a message that you sent, and cannot put it back.");
        return {
          state: "refused",
          count: 1,
          words: `${what} ${each.problem}`,
          text: each.text,
          retry: () => void change(owner, [], [{ ...each, problem: undefined }]).then(send),
          discard: () => void change(owner, [each]),
        };
      }),
    ];
  },
  send,
  async sendAgain(owner) {
    await findLoss(owner);
    await send();
  },
  isEmpty: async (owner) => (await keptBy(owner)).length === 0,
  erase: (owner) => storeOf(owner).erase(),
};
