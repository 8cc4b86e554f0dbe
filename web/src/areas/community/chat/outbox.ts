import type { Routes } from "swot-api";
import { account } from "../../../device/account";
import { api } from "../../../device/api";
import { newId } from "../../../device/ids";
import { readLocal, writeLocal } from "../../../device/localStore";
import type { Held, Outbox } from "../../../device/outbox";
import { keepReceipt } from "../../../device/receipts";
import { isPassing, Retry } from "../../../device/retry";
import { Refusal } from "../../../text/refusal";
import { plural, t } from "../../../text/words";
import { Cell } from "../../../ui/cell";

type Sending = Routes["POST /api/v1/chats/:id/messages"];
export type Message = Sending["reply"];

export interface Unsent {
  chat: string;
  body: Sending["body"];
  /** The name of the stack or event that it links to. */
  title?: string;
  /** Why the server will not take it. It then waits for the learner. */
  problem?: string;
}

const storedName = (owner = account.get()?.id): string => `unsent.${owner}`;

/** In the order of writing. The server takes each id once, so two tabs, or a lost reply, do no harm. */
export const unsent = new Cell<Unsent[]>([]);
/** The last message that this tab got through, which is shown without waiting for the live stream. */
export const delivered = new Cell<{ chat: string; message: Message } | null>(null);
export const isHeldUp = new Cell(false);

let flushing = Promise.resolve();
const retrying = new Retry(flush);

function change(edit: (all: Unsent[]) => Unsent[]): void {
  unsent.set(edit(unsent.get()));
  writeLocal(storedName(), unsent.get().length > 0 ? unsent.get() : null);
}

function load(): void {
  unsent.set(readLocal<Unsent[]>(storedName()) ?? []);
  void flush();
}

export function queue(chat: string, body: Omit<Sending["body"], "id">, title?: string): void {
  change((all) => [...all, { chat, body: { ...body, id: newId() }, title }]);
  void flush();
}

export function discard(id: string): void {
  change((all) => all.filter(({ body }) => body.id !== id));
}

function mark(id: string, problem?: string): void {
  change((all) => all.map((each) => (each.body.id === id ? { ...each, problem } : each)));
}

export function retry(id: string): void {
  mark(id);
  void flush();
}

/** Shows a message that the server has taken, and keeps its receipt. */
export async function acknowledge(owner: string, chat: string, message: Message): Promise<void> {
  const { id, receipt, isDeleted, text, attachment } = message;
  await keepReceipt(owner, id, receipt, isDeleted ? undefined : text || attachment?.title || t("A picture"));
  delivered.set({ chat, message });
}

/** Settles once all that was waiting has been tried. */
function flush(): Promise<void> {
  flushing = flushing.then(sendNext);
  return flushing;
}

async function sendNext(): Promise<void> {
  const [owner, next] = [account.get()?.id, unsent.get().find(({ problem }) => !problem)];
  if (!owner || !next) return;
  retrying.cancel();
  const { chat, body } = next;
  const result = await api("POST /api/v1/chats/:id/messages", body, { id: chat, account: owner }).catch((error) =>
    error instanceof Refusal ? error : new Refusal("offline", ""),
  );
  if (account.get()?.id !== owner) return sendNext();
  isHeldUp.set(result instanceof Refusal && isPassing(result));
  if (isHeldUp.get()) return retrying.failed();
  retrying.succeeded();
  if (result instanceof Refusal) {
    mark(body.id, result.message);
  } else {
    await acknowledge(owner, chat, result);
    if (account.get()?.id === owner) discard(body.id);
  }
  return sendNext();
}

export const chatOutbox: Outbox = {
  held() {
    const count = unsent.get().filter(({ problem }) => !problem).length;
    const refused = unsent.get().filter(({ problem }) => problem);
    return [
      {
        state: "waiting",
        count,
        words: plural(count, "{n} message waiting to be sent.", "{n} messages waiting to be sent."),
      },
      ...refused.map(
        ({ body, title, problem }): Held => ({
          state: "refused",
          count: 1,
          words: `${t("A message was not sent.")} ${problem}`,
          text: body.text || title,
          retry: () => retry(body.id),
          discard: () => discard(body.id),
        }),
      ),
    ];
  },
  send: flush,
  isEmpty: (owner) => !readLocal(storedName(owner)),
  erase: (owner) => writeLocal(storedName(owner), null),
};

account.watch(load);
addEventListener("storage", ({ key }) => key === `swot.${storedName()}` && load());
load();
