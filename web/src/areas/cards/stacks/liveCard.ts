import { ask, isMissing } from "../../../device/studyData";
import type { CardDetails } from "../../../rules/study";

/** A card that was noted earlier, unless it has been deleted since, here or on another device. */
export function liveCard(id: string): CardDetails | null {
  try {
    const card = ask("card", { card: id });
    return card.deleted ? null : card;
  } catch (error) {
    if (!isMissing(error)) throw error;
    return null;
  }
}
