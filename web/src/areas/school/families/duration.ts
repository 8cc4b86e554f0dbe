import { count, t } from "../../../text/words";

/** "25 minutes", "2 h 5 min". */
export function duration(minutes: number): string {
  return minutes < 60
    ? count(minutes, "minute")
    : t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
