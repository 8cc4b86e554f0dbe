import { useEffect, useState } from "react";
import { mediaProblem } from "../../areas/cards/media/keeper";
import { workEdition } from "../../device/localStore";
import { mediaEdition } from "../../device/mediaStore";
import type { Held } from "../../device/outbox";
import { heldHere } from "../../device/outboxes";
import { edition } from "../../device/studyData";
import { useCell } from "../../ui/cell";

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
