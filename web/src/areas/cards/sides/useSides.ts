import { useAnswer } from "../../../device/studyData";
import type { SideName, Spoken } from "../../../rules/notes";

/** Each side's words without markup, and the language that they are in. */
export function useSides(card: string): Record<SideName, Spoken> {
  return useAnswer("sides", { card });
}
