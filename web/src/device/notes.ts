// Small things that belong to this browser. Some browsers refuse storage; the app then works without remembering.

export function readNote<Value>(name: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`swot.${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function writeNote(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`swot.${name}`);
    else localStorage.setItem(`swot.${name}`, JSON.stringify(value));
  } catch {
    // The warning about the database that cannot be opened covers this too.
  }
}

/** Removes every note that has an account's id in its name. */
export function eraseNotes(account: string): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.includes(account)) localStorage.removeItem(key);
  } catch {
    // Where there is no storage, there is nothing to remove.
  }
}
