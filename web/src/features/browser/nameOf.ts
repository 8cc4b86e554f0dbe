import { ask } from "../../device/desk";
import type { Card } from "../../rules/study";

/** A card's front in plain words, for a label. */
export function nameOf({ front, rich }: Card): string {
  return (rich ? ask("words", { text: front, rich }) : front).slice(0, 80) || "this card";
}
