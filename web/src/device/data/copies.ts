// Replies that are kept on the device, so that a screen opens at once, and offline.
import { readLocal, writeLocal } from "../localStore";

export interface Copy<Value> {
  read(): Value | null;
  write(value: Value | null): void;
}

interface Recent {
  account: string;
  replies: [key: string, value: unknown][];
}

const recentName = "friends";
const mostRecent = 20;

// It is read when it is first wanted, which is after any upgrade of the storage.
let recent: Recent | null | undefined;

/** Whether this account is still the one on the device. A reply may come after its owner has left. */
export function isHere(owner: string): boolean {
  return readLocal<{ id: string }>("account")?.id === owner;
}

/** Something that anyone may see. It outlasts signing out. */
export function publicCopy<Value>(name: string): Copy<Value> {
  return { read: () => readLocal(name), write: (value) => writeLocal(name, value) };
}

/**
 * Something of one account's. It is stored only for someone who stays signed in.
 * The name must have the owner's id in it, by which `eraseCopies` finds it.
 */
export function ownCopy<Value>(owner: string, name: string): Copy<Value> {
  return {
    read: () => readLocal(name),
    write(value) {
      if (isHere(owner) && readLocal("stays") !== false) writeLocal(name, value);
    },
  };
}

/** One of an account's latest few replies. For someone who does not stay signed in, they last as long as the tab. */
export function recentCopy<Value>(owner: string, key: string): Copy<Value> {
  function replies(): Recent["replies"] {
    if (recent === undefined) recent = readLocal<Recent>(recentName);
    return recent?.account === owner ? recent.replies : [];
  }
  return {
    read: () => (replies().find(([each]) => each === key)?.[1] as Value | undefined) ?? null,
    write(value) {
      if (!isHere(owner)) return;
      const others = replies().filter(([each]) => each !== key);
      recent = { account: owner, replies: value === null ? others : [...others.slice(1 - mostRecent), [key, value]] };
      ownCopy(owner, recentName).write(recent);
    },
  };
}

/** Keeps only a part of each value, such as the top of a list. */
export function shortened<Value>(copy: Copy<Value>, shorten: (value: Value) => Value): Copy<Value> {
  return { read: copy.read, write: (value) => copy.write(value && shorten(value)) };
}
