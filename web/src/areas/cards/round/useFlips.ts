import { useState } from "react";

/** How often the card of this turn has been turned over, and the way to turn it. */
export function useFlips(turn: string): [flips: number, flip: () => void] {
  const [kept, keep] = useState({ turn, flips: 0 });
  if (kept.turn !== turn) keep({ turn, flips: 0 });
  const flips = kept.turn === turn ? kept.flips : 0;
  return [flips, () => keep({ turn, flips: flips + 1 })];
}
