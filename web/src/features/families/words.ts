import { count } from "../../text/words";

/** "25 minutes", "2 h 5 min". */
export function duration(minutes: number): string {
  return minutes < 60 ? count(minutes, "minute") : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
