// Carries the rules' sync requests to the server and the replies back, and decides only when.

import { Refusal } from "../text/refusal";
import { Cell } from "../ui/cell";
import { send } from "./api";
import { listen } from "./live";
import { backoff } from "./network";
import { act, ask, edition, saved } from "./studyData";

export type SyncState = "idle" | "syncing" | "offline" | "signedOut";

export const syncState = new Cell<SyncState>("idle");
/** Whether the server has more pages to send, as when a large account comes to a new device. */
export const isCatchingUp = new Cell(false);

/** Keeps one account in step until it is stopped. */
export class Syncer {
  private running: Promise<void> | null = null;
  private isWanted = false;
  private isStopped = false;
  private failures = 0;
  private timer = 0;
  private readonly endings: (() => void)[];

  constructor(private readonly account: string) {
    const now = (): void => void this.sync();
    addEventListener("online", now);
    this.endings = [
      () => removeEventListener("online", now),
      edition.watch(() => this.sendSoon()),
      listen((cursor) => cursor !== ask("outbox", {}).cursor && now()),
    ];
    now();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    for (const ending of this.endings) ending();
    syncState.set("idle");
  }

  /** Resolves when the device is in step, or the attempt has failed. */
  sync(): Promise<void> {
    this.isWanted = true;
    this.running ??= this.run().finally(() => {
      this.running = null;
    });
    return this.running;
  }

  /** A short wait lets the next card be drawn first, and quick answers travel together. */
  private sendSoon(): void {
    if (this.failures > 0 || this.timer !== 0) return;
    this.later(250, () => ask("outbox", {}).fresh > 0);
  }

  private later(milliseconds: number, isNeeded: () => boolean): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = 0;
      if (isNeeded()) void this.sync();
    }, milliseconds);
  }

  private async run(): Promise<void> {
    if (syncState.get() === "idle") syncState.set("syncing");
    try {
      while (this.isWanted && !this.isStopped) {
        this.isWanted = false;
        // One tab at a time, so that an older reply is never stored over a newer one.
        const again = await (navigator.locks?.request("swot-sync", () => this.exchange()) ?? this.exchange());
        this.isWanted ||= again;
      }
      this.failures = 0;
      if (!this.isStopped) syncState.set("idle");
    } catch (error) {
      if (this.isStopped) return;
      this.failures += 1;
      const isSignedOut = error instanceof Refusal && error.code === "signedOut";
      syncState.set(isSignedOut ? "signedOut" : "offline");
      if (!isSignedOut) this.later(backoff(this.failures), () => true);
    } finally {
      isCatchingUp.set(false);
    }
  }

  private async exchange(): Promise<boolean> {
    if (this.isStopped) return false;
    const request = ask("syncRequest", {});
    const reply = await send("POST /api/v1/sync", request, { account: this.account });
    if (this.isStopped) return false;
    const { again, more } = act("syncReply", { cursor: request.cursor }, reply);
    isCatchingUp.set(more);
    if (ask("outbox", {}).isResending) await (await import("./outboxes")).sendAgain(this.account);
    await saved();
    return again;
  }
}
