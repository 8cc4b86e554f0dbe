import { useCallback, useEffect, useMemo } from "react";
import { api } from "../../../device/api";
import type { Pages, Reply } from "../../../device/data/remote";
import { useNews } from "../../../device/live";
import { readLocal, writeLocal } from "../../../device/localStore";
import { keepReceipt } from "../../../device/receipts";
import { messageOf, Refusal } from "../../../text/refusal";
import { Cell, useCell } from "../../../ui/cell";
import { delivered, type Message } from "./outbox";

export type Chat = Reply<"GET /api/v1/chats/:id">;

interface Conversation {
  chat: Chat;
  /** Oldest first. */
  items: Message[];
  /** Leads to the messages before these. */
  next?: string | null;
}

type Job = "load" | "catchUp" | "older";

const pageSize = 30;
const mostKept = 10;

/** One chat's messages. Its requests go one at a time, so a slow reply never overwrites a later one. */
class Thread {
  readonly state: Cell<{ value: Conversation | null; problem: Refusal | null }>;
  private readonly waiting = new Set<Job>();
  private readonly deletions = new Set<string>();
  private isWorking = false;
  /** The last change that has been taken in, once the server has answered. */
  private since: number | null = null;

  constructor(
    private readonly id: string,
    private readonly account: string,
  ) {
    const value = this.kept().find(({ chat }) => chat.id === id) ?? null;
    this.state = new Cell<{ value: Conversation | null; problem: Refusal | null }>({ value, problem: null });
  }

  async ask(job: Job): Promise<void> {
    this.waiting.add(job);
    if (this.isWorking) return;
    this.isWorking = true;
    // A set's loop also reaches what is added while it runs.
    for (const next of this.waiting) {
      this.waiting.delete(next);
      await this[this.since === null ? "load" : next]().catch((error) => this.fail(error));
    }
    this.isWorking = false;
  }

  take(messages: Message[], changes: Partial<Conversation> = {}): void {
    const { value } = this.state.get();
    if (!value) return;
    const all = new Map(value.items.map((each) => [each.id, each]));
    for (const each of messages) if (each.changed >= (all.get(each.id)?.changed ?? 0)) all.set(each.id, each);
    this.show({ ...value, ...changes, items: [...all.values()].sort((one, other) => one.number - other.number) });
  }

  private async load(): Promise<void> {
    const shown = this.state.get().value?.items.length ?? 0;
    const chat = await api("GET /api/v1/chats/:id", undefined, { id: this.id, account: this.account });
    const { items, next } = await this.page("", Math.min(1000, Math.max(pageSize, shown)));
    // The line above the first unread message stays where it was when the chat opened.
    const { readUpTo, unread } = (this.since !== null && this.state.get().value?.chat) || chat;
    this.since = chat.upTo;
    this.show({ chat: { ...chat, readUpTo, unread }, items: items.reverse(), next });
  }

  private async catchUp(): Promise<void> {
    const options = { id: this.id, account: this.account, query: { since: String(this.since) } };
    const { messages, upTo, more } = await api("GET /api/v1/chats/:id/changes", undefined, options);
    const { value } = this.state.get();
    // A deletion from further back than is shown would leave a gap.
    const first = value?.next ? Math.min(value.items[0]?.number ?? Number.POSITIVE_INFINITY, this.since ?? 0) : 0;
    this.since = upTo;
    this.take(messages.filter(({ number }) => number >= first));
    if (more) this.waiting.add("catchUp");
  }

  private async older(): Promise<void> {
    const after = this.state.get().value?.next;
    if (!after) return;
    const { items, next } = await this.page(after, pageSize);
    this.take(items, { next });
  }

  private page(after: string, limit: number): Promise<Reply<"GET /api/v1/chats/:id/messages">> {
    const options = { id: this.id, account: this.account, query: { after, limit: String(limit) } };
    return api("GET /api/v1/chats/:id/messages", undefined, options);
  }

  private fail(error: unknown): void {
    const problem = error instanceof Refusal ? error : new Refusal("fault", messageOf(error));
    if (problem.code === "notFound") {
      this.since = null;
      this.show(null);
    }
    this.state.set({ value: this.state.get().value, problem });
  }

  /** If the server goes back, any one of those who saw a deletion can have it done again. */
  private witnessDeletions(messages: Message[]): void {
    for (const { id, isDeleted, receipt } of messages) {
      if (!isDeleted || this.deletions.has(id)) continue;
      this.deletions.add(id);
      void keepReceipt(this.account, id, receipt);
    }
  }

  private kept(): Conversation[] {
    return readLocal<Conversation[]>(`chats.${this.account}`) ?? [];
  }

  /** The ends of the last few chats are kept, so that they open offline. */
  private show(value: Conversation | null): void {
    this.state.set({ value, problem: null });
    if (readLocal<{ id: string }>("account")?.id !== this.account) return;
    this.witnessDeletions(value?.items ?? []);
    if (readLocal("stays") === false) return;
    const others = this.kept().filter(({ chat }) => chat.id !== this.id);
    const end = value ? [{ chat: { ...value.chat, unread: 0 }, items: value.items.slice(-pageSize) }] : [];
    writeLocal(`chats.${this.account}`, [...end, ...others].slice(0, mostKept));
  }
}

export interface LiveChat extends Pages<Message> {
  value: Conversation | null;
  catchUp: () => void;
}

export function useChat(id: string, me: string): LiveChat {
  const thread = useMemo(() => new Thread(id, me), [id, me]);
  const { value, problem } = useCell(thread.state);
  const refresh = useCallback(() => void thread.ask("load"), [thread]);
  const catchUp = useCallback(() => void thread.ask("catchUp"), [thread]);
  const more = useCallback(() => void thread.ask("older"), [thread]);
  useEffect(refresh, [refresh]);
  useNews("chats", catchUp);
  // A block or a removal changes what may be seen of the messages that are here already.
  useNews("groups", refresh);
  useEffect(
    () =>
      delivered.watch(() => {
        const last = delivered.get();
        if (last?.chat === id) thread.take([last.message]);
      }),
    [thread, id],
  );

  const latest = value?.items.at(-1)?.number;
  const isFresh = problem === null;
  useEffect(() => {
    if (latest === undefined || !isFresh) return;
    let isSent = false;
    function markRead(): void {
      if (isSent || document.hidden) return;
      isSent = true;
      api("PATCH /api/v1/chats/:id", { readUpTo: latest }, { id, account: me }).catch(() => null);
    }
    const timer = setTimeout(markRead, 300);
    document.addEventListener("visibilitychange", markRead);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", markRead);
      if (!location.pathname.startsWith(`/chats/${id}`)) markRead();
    };
  }, [latest, isFresh, id, me]);

  return { value, problem, refresh, catchUp, more };
}
