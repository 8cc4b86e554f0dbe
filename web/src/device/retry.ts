// The one way of trying again.
import type { Refusal } from "../text/refusal";

/** Milliseconds to wait after so many failures in a row. */
type Wait = (failures: number) => number;

/** It doubles, up to a minute. Chance keeps a class from coming back all at once. */
export function backoff(failures: number): number {
  return Math.min(60, 2 ** failures) * (500 + Math.random() * 500);
}

/** Whether a refusal says nothing about what was sent, so that it is worth sending later. */
export function isPassing({ code }: Refusal): boolean {
  return ["offline", "slowDown", "storeUnavailable", "serverFault", "signedOut"].includes(code);
}

/** Calls `again` a while after each failure, and whenever the network comes back, until it is stopped. */
export class Retry {
  private failures = 0;
  private timer = 0;

  constructor(
    private readonly again: () => unknown,
    private readonly wait: Wait = backoff,
  ) {
    addEventListener("online", this.tryNow);
  }

  /** Whether the last try failed. */
  get isFailing(): boolean {
    return this.failures > 0;
  }

  get isWaiting(): boolean {
    return this.timer !== 0;
  }

  failed(): void {
    this.cancel();
    this.failures += 1;
    this.timer = setTimeout(this.tryNow, this.wait(this.failures));
  }

  succeeded(): void {
    this.cancel();
    this.failures = 0;
  }

  /** Drops the try that is waiting. The failures still count. */
  cancel(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  stop(): void {
    this.cancel();
    removeEventListener("online", this.tryNow);
  }

  private readonly tryNow = (): void => {
    this.cancel();
    this.again();
  };
}

/** Resolves once `attempt` says that it is done. Whatever it throws ends the trying. */
export async function keepTrying(attempt: () => Promise<boolean>, wait?: Wait): Promise<void> {
  let wake = (): void => {};
  const retry = new Retry(() => wake(), wait);
  try {
    while (!(await attempt())) {
      retry.failed();
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    retry.stop();
  }
}
