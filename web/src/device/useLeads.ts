import type { Shelf } from "../ui/shelves";
import { useAnswer } from "./studyData";

/** The shelf of Learn that comes first for this learner. */
export function useLeads(): Shelf {
  return useAnswer("courseProgress", {}).leads ?? "cards";
}
