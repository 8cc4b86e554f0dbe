// Where the learner has got to in a drill, a game or a quiz. A sitting is in its history entry, so that a reload or Back
// finds it as it was. While it is under way it is in the local store too, so that it outlasts the tab. Its answers
// were recorded as they were given, so it is not work: signing out erases it with the account's other copies.
import { useLayoutEffect, useState } from "react";
import { localNamesWith, readLocal, writeLocal } from "./localStore";
import { dataOwner } from "./studyData";

interface Stored {
  at: number;
  value: unknown;
}

const lifetime = 7 * 86_400_000;
/** The local store is small, and unsent work needs it more. */
const [mostSittings, mostCharacters] = [12, 100_000];

const prefix = (owner: string): string => `sitting.${owner}.`;

function stored(name: string): Stored | null {
  const found = readLocal<Stored>(prefix(dataOwner) + name);
  return found && Date.now() - found.at < lifetime ? found : null;
}

export function isUnderWay(name: string): boolean {
  return stored(name) !== null;
}

export function findSitting<Value>(name: string): Value | null {
  const here = history.state?.sitting;
  return (stored(name)?.value ?? (here?.name === name ? here.value : null)) as Value | null;
}

/** Keeps a sitting whenever it changes. One that has not begun, or is over, is not offered again on a later visit. */
export function useKeptSitting(name: string, value: unknown, isGoing: boolean): void {
  const [owner] = useState(dataOwner);
  const text = JSON.stringify(value);
  useLayoutEffect(() => {
    if (owner !== dataOwner) return;
    writeLocal(prefix(owner) + name, isGoing && text.length <= mostCharacters ? { at: Date.now(), value } : null);
    try {
      history.replaceState({ ...history.state, sitting: { name, value } }, "");
    } catch {
      // Safari limits how often this is done. The sitting goes on all the same.
    }
  }, [name, text, isGoing]);
  useLayoutEffect(() => dropOld(owner), [owner]);
}

function dropOld(owner: string): void {
  const all = localNamesWith(prefix(owner)).map((name) => ({ name, at: readLocal<Stored>(name)?.at ?? 0 }));
  for (const [place, { name, at }] of all.sort((one, other) => other.at - one.at).entries()) {
    if (place >= mostSittings || Date.now() - at >= lifetime) writeLocal(name, null);
  }
}

/** A guest's places go with their work. */
export function moveSittings(from: string, to: string): void {
  for (const name of localNamesWith(prefix(from))) {
    writeLocal(name.replace(prefix(from), prefix(to)), readLocal(name));
    writeLocal(name, null);
  }
}
