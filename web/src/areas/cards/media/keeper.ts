// Keeps the device's pictures and sounds in step with the learner's cards: sends, fetches ahead and clears out.
import { account } from "../../../device/account";
import { api, send } from "../../../device/api";
import { Database } from "../../../device/database";
import { draftsOf } from "../../../device/drafts";
import { readLocal, writeLocal } from "../../../device/localStore";
import { doubtName, MediaStore } from "../../../device/mediaStore";
import { ask, dataOwner, edition, guest } from "../../../device/studyData";
import { syncState } from "../../../device/sync";
import { messageOf, Refusal } from "../../../text/refusal";
import { Cell } from "../../../ui/cell";
import { download, owner } from "./files";

const day = 86_400_000;
/** A browser has six connections to a server, and syncing and live news need two. */
const lanes = 3;

/** Why files cannot be sent or kept, if it is for a reason that the learner can mend. */
export const mediaProblem = new Cell("");
/** Files that the server lacks. Another device may yet send one, so it is asked for again, less and less often. */
const lacking = new Map<string, { wait: number; retryAt: number }>();
/** When the server last refused a file, and why. */
const refused = new Map<string, { at: number; reason: string }>();

let unusedSince = new Map<string, number>();
let favoured: string[] = [];
let comparedFor = "";
let isRunning = false;
let isWanted = false;
let timer = 0;
/** Looking through 100,000 cards takes a moment, so the longer it took, the less often it is done. */
let pause = 1000;

export function startKeeping(): void {
  edition.watch(keepSoon);
  account.watch(keepSoon);
  addEventListener("online", () => keepNow());
  keepSoon();
}

function keepSoon(): void {
  if (timer !== 0) return;
  timer = setTimeout(() => {
    timer = 0;
    keepNow();
  }, pause);
}

/** `first` names the files to fetch before any others. */
export function keepNow(first = favoured): void {
  favoured = first;
  isWanted = true;
  if (!isRunning) void run();
}

export function isLacking(id: string): boolean {
  return lacking.has(id);
}

async function run(): Promise<void> {
  isRunning = true;
  while (isWanted) {
    isWanted = false;
    try {
      mediaProblem.set(await keep(owner()));
    } catch (error) {
      // Being offline or signed out is said elsewhere, and the next change or minute brings another try.
      if (error instanceof Refusal && error.code === "noRoom") mediaProblem.set(messageOf(error));
    }
  }
  isRunning = false;
}

/** Gives the reason why some file could not be sent, or nothing. */
async function keep(who: string): Promise<string> {
  const store = MediaStore.of(who);
  const { held, unsent } = await store.list();
  if (who !== dataOwner) return "";
  const start = performance.now();
  const used = new Set(ask("media", {}));
  pause = Math.min(60_000, 1000 + 300 * (performance.now() - start));
  await clearOut(
    store,
    [...held].filter((id) => !used.has(id)),
    unsent,
  );
  if (who === guest || syncState.get() === "signedOut") return "";

  const problem = await sendUsed(who, used, false);
  const wanted = new Set([...favoured.filter((id) => used.has(id)), ...used]);
  await fetchAhead(
    [...wanted].filter((id) => !held.has(id)),
    store,
    who,
  );
  if ([...lacking].some(([id, { wait }]) => used.has(id) && wait < 60_000)) keepSoon();
  return problem;
}

/** Makes sure that the server has every file that a card uses, and drops those that nothing can want. */
export async function sendFiles(who: string): Promise<void> {
  if (who !== dataOwner) return;
  const store = MediaStore.of(who);
  mediaProblem.set(await sendUsed(who, new Set(ask("media", {})), true));
  const unsent = await store.unsent();
  if (who === dataOwner) await store.remove(unwanted(unsent));
}

async function sendUsed(who: string, used: Set<string>, isThorough: boolean): Promise<string> {
  const store = MediaStore.of(who);
  const { held, unsent } = await store.list();
  const sent = [...held].filter((id) => used.has(id) && !unsent.has(id));
  const lost = await lostByServer(who, sent, isThorough);
  const outgoing = [...unsent, ...lost].filter((id) => used.has(id));
  for (const id of outgoing) await upload(id, store, who);
  return outgoing.map((id) => refused.get(id)?.reason).find(Boolean) ?? "";
}

/** Those of some unsent files that no card, deleted card or draft has. While cards may be missing, there are none. */
function unwanted(unsent: string[]): string[] {
  const { cursor, unreadable } = ask("outbox", {});
  const isInStep = dataOwner === guest || (syncState.get() === "idle" && cursor !== null);
  if (unsent.length === 0 || !isInStep || unreadable.length > 0 || isBlind()) return [];
  const [onCards, inDrafts] = [new Set(ask("media", { deleted: true })), JSON.stringify(draftsOf(dataOwner))];
  return unsent.filter((id) => !onCards.has(id) && !inDrafts.includes(id));
}

function isBlind(): boolean {
  return Database.of(dataOwner).onRecovery !== undefined;
}

/** An unsent file is the only copy, so it must be a day old, and be found unwanted twice, some time apart. */
async function clearOut(store: MediaStore, unused: string[], unsent: Set<string>): Promise<void> {
  const spare = isBlind() ? [] : unused.filter((id) => !unsent.has(id));
  const doubted = unwanted(unused.filter((id) => unsent.has(id)));
  unusedSince = new Map(doubted.map((id) => [id, unusedSince.get(id) ?? Date.now()]));
  for (const [id, since] of unusedSince) {
    if (Date.now() - since > 50_000 && Date.now() - (await store.addedAt(id)) > day) spare.push(id);
  }
  await store.remove(spare);
}

/** A server that has gone back lacks files that it was sent. Once a visit, their number is compared too. */
async function lostByServer(who: string, sent: string[], isThorough: boolean): Promise<string[]> {
  const isDoubted = readLocal(doubtName(who)) !== null;
  const seemsShort = async (): Promise<boolean> =>
    comparedFor !== who && (await api("GET /api/v1/media", undefined, { account: who })).files < sent.length;
  const lost: string[] = [];
  if (sent.length > 0 && (isThorough || isDoubted || (await seemsShort()))) {
    for (let start = 0; start < sent.length; start += 1000) {
      const ids = sent.slice(start, start + 1000);
      lost.push(...(await api("POST /api/v1/missing-media", { ids }, { account: who })).ids);
    }
    if (who !== dataOwner) return [];
    await MediaStore.of(who).mark(lost, { isSent: false });
  }
  if (sent.length > 0) comparedFor = who;
  if (isDoubted && who === dataOwner) writeLocal(doubtName(who), null);
  return lost;
}

async function upload(id: string, store: MediaStore, who: string): Promise<void> {
  if (who !== owner() || Date.now() - (refused.get(id)?.at ?? 0) < 600_000) return;
  const file = await store.file(id);
  try {
    if (file) await send("PUT /api/v1/media/:id", file, { id, account: who });
    refused.delete(id);
    if (who === owner()) await store.mark([id], { isSent: true });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "signedOut" || syncState.get() === "offline") throw error;
    // A proxy that turns away a large file looks like no network, and must not hold up the other files.
    if (error.code !== "offline") refused.set(id, { at: Date.now(), reason: messageOf(error) });
  }
}

/** Only a few files are in memory at once. It gives way when another stack is opened, and goes on in the next run. */
async function fetchAhead(ids: string[], store: MediaStore, who: string): Promise<void> {
  const queue = ids.filter((id) => Date.now() > (lacking.get(id)?.retryAt ?? 0)).reverse();
  const until = Date.now() + Math.max(pause, 5000);
  const first = favoured;
  async function lane(): Promise<void> {
    for (let id = queue.pop(); id && first === favoured && !(isWanted && Date.now() > until); id = queue.pop()) {
      try {
        const file = await download(id, who);
        if (who !== owner()) return;
        lacking.delete(id);
        await store.put(id, file, { isSent: true });
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "notFound")) {
          queue.length = 0;
          throw error;
        }
        const wait = 2 * (lacking.get(id)?.wait ?? 1000);
        lacking.set(id, { wait, retryAt: Date.now() + wait });
      }
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane));
}
