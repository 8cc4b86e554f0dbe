/** Some work that only this device has. */
export interface Held {
  /** It goes by itself, or the server has said no to it, or it is not finished. */
  state: "waiting" | "refused" | "draft";
  count: number;
  /** A sentence that says what it is. */
  words: string;
  /** What was typed, so that it can be read even if it has no screen left. */
  text?: string;
  link?: string;
  retry?: () => void;
  discard?: () => void;
}

/** A place where work waits. An area's is listed in `app/outboxes.ts`. */
export interface Outbox {
  /** For the account that is signed in. */
  held(owner: string): Held[] | Promise<Held[]>;
  /** Settles once all that is waiting has been tried. */
  send?(): Promise<unknown>;
  /** Takes up what the last visit left, once what the server lost has been put back. */
  resume?(): void;
  /** The server has gone back, so it may lack what it once took. It may be said many times of one loss. */
  sendAgain?(owner: string): void | Promise<void>;
  /** For an account that has left. */
  isEmpty(owner: string): boolean | Promise<boolean>;
  erase(owner: string): void | Promise<void>;
}

/** Fetches the code of the areas' outboxes, which a first visit does not need. */
export let loadAreaOutboxes: () => Promise<Outbox[]>;

/** The app calls this before anything else is done with the device. */
export function provideOutboxes(load: () => Promise<Outbox[]>): void {
  loadAreaOutboxes = load;
}
