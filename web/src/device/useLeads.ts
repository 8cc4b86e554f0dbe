import type { Shelf } from "../ui/shelves";
import { useAnswerUnlessBlank } from "./studyData";

/** The shelf of Learn that comes first for this learner. */
export function useLeads(): Shelf {
  return useAnswerUnlessBlank("courseProgress", {})?.leads ?? "cards";
}
