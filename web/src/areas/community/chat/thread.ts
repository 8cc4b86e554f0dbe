import { api } from "../../../device/api";
import { type Copy, isHere, ownCopy } from "../../../device/data/copies";
import { Query } from "../../../device/data/query";
import type { Reply } from "../../../device/data/request";
import { keepReceipt } from "../../../device/receipts";
import { Refusal } from "../../../text/refusal";
import type { Message } from "./outbox";

export type Chat = Reply<"GET /api/v1/chats/:id">;

export interface Conversation {
  chat: Chat;
  /** Oldest first. */
  items: Message[];
  /** Leads to the messages before these. */
  next?: string | null;
}

type Job = "load" | "catchUp" | "older";

const pageSize = 30;
const mostKept = 10;

/** The ends of the last few chats are kept, so that they open offline. */
function copyOf(id: string, account: string): Copy<Conversation> {
  const all = ownCopy<Conversation[]>(account, `chats.${account}`);
  return {
    read: () => all.read()?.find(({ chat }) => chat.id === id) ?? null,
    write(value) {
      const others = all.read()?.filter(({ chat }) => chat.id !== id) ?? [];
      const end = value ? [{ chat: { ...value.chat, unread: 0 }, items: value.items.slice(-pageSize) }] : [];
      all.write([...end, ...others].slice(0, mostKept));
    },
  };
}

function withMessages(conversation: Conversation, messages: Message[]): Conversation {
  const all = new Map(conversation.items.map((each) => [each.id, each]));
  for (const each of messages) if (each.changed >= (all.get(each.id)?.changed ?? 0)) all.set(each.id, each);
  return { ...conversation, items: [...all.values()].sort((one, other) => one.number - other.number) };
}

/** One chat's messages. Each of its loads does one job, so a slow reply never overwrites a later one. */
export class Thread {
  readonly query: Query<Conversation | null>;
  private readonly waiting = new Set<Job>();
  private readonly deletions = new Set<string>();
  /** The last change that has been taken in, once the server has answered. */
  private since: number | null = null;

  constructor(
    private readonly id: string,
    private readonly account: string,
  ) {
    this.query = new Query<Conversation | null>(() => this.doNextJob(), copyOf(id, account));
    this.query.outcome.watch(() => this.witnessDeletions());
  }

  ask(job: Job): void {
    this.waiting.add(job);
    this.query.markStale();
  }

  take(message: Message): void {
    if (this.shown) this.query.set(withMessages(this.shown, [message]));
  }

  private get shown(): Conversation | null {
    return this.query.outcome.get().value;
  }

  private async doNextJob(): Promise<Conversation | null> {
    const [job = "catchUp"] = this.waiting;
    this.waiting.delete(job);
    try {
      return await this[this.since === null ? "load" : job]();
    } catch (error) {
      if (error instanceof Refusal && error.code === "notFound") this.since = null;
      throw error;
    } finally {
      if (this.waiting.size > 0) this.query.markStale();
    }
  }

  private async load(): Promise<Conversation> {
    const count = this.shown?.items.length ?? 0;
    const chat = await api("GET /api/v1/chats/:id", undefined, { id: this.id, account: this.account });
    const { items, next } = await this.page("", Math.min(1000, Math.max(pageSize, count)));
    // The line above the first unread message stays where it was when the chat opened.
    const { readUpTo, unread } = (this.since !== null && this.shown?.chat) || chat;
    this.since = chat.upTo;
    return { chat: { ...chat, readUpTo, unread }, items: items.reverse(), next };
  }

  private async catchUp(): Promise<Conversation | null> {
    const options = { id: this.id, account: this.account, query: { since: String(this.since) } };
    const { messages, upTo, more } = await api("GET /api/v1/chats/:id/changes", undefined, options);
    const { shown } = this;
    // A deletion from further back than is shown would leave a gap.
    const first = shown?.next ? Math.min(shown.items[0]?.number ?? Number.POSITIVE_INFINITY, this.since ?? 0) : 0;
    const changed = messages.filter(({ number }) => number >= first);
    this.since = upTo;
    if (more) this.waiting.add("catchUp");
    return shown && withMessages(shown, changed);
  }

  private async older(): Promise<Conversation | null> {
    const after = this.shown?.next;
    if (!after) return this.shown;
    const { items, next } = await this.page(after, pageSize);
    return this.shown && { ...withMessages(this.shown, items), next };
  }

  private page(after: string, limit: number): Promise<Reply<"GET /api/v1/chats/:id/messages">> {
    const options = { id: this.id, account: this.account, query: { after, limit: String(limit) } };
    return api("GET /api/v1/chats/:id/messages", undefined, options);
  }

  /** If the server goes back, any one of those who saw a deletion can have it done again. */
  private witnessDeletions(): void {
    const { value, problem } = this.query.outcome.get();
    if (!value || problem || !isHere(this.account)) return;
    for (const { id, isDeleted, receipt } of value.items) {
      if (!isDeleted || this.deletions.has(id)) continue;
      this.deletions.add(id);
      void keepReceipt(this.account, id, receipt);
    }
  }
}
