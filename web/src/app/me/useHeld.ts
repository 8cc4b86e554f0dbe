import { useEffect, useState } from "react";
import { mediaProblem } from "../../areas/cards/media/keeper";
import { mediaEdition } from "../../areas/cards/media/store";
import { useCell } from "../../device/cell";
import { edition } from "../../device/desk";
import { workEdition } from "../../device/notes";
import type { Held } from "../../device/outbox";
import { heldHere } from "../../device/outboxes";

/** The work that only this device has, kept up to date. It is null until it has been counted. */
export function useHeld(owner: string): Held[] | null {
  const [held, setHeld] = useState<Held[] | null>(null);
  const changes = [useCell(edition), useCell(workEdition), useCell(mediaEdition), useCell(mediaProblem)].join();
  useEffect(() => {
    let isCurrent = true;
    void heldHere(owner).then((found) => isCurrent && setHeld(found));
    return () => {
      isCurrent = false;
    };
  }, [owner, changes]);
  return held;
}

export function countOf(held: Held[], state: Held["state"]): number {
  return held.reduce((sum, each) => sum + (each.state === state ? each.count : 0), 0);
}
