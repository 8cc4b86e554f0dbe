import { language } from "../../../text/catalogue";
import { dated } from "../../../text/formats";

/** "4:30 pm", from minutes after midnight. */
export function clockTime(minutes: number): string {
  return dated(minutes * 60_000, {
    hour: "numeric",
    minute: "2-digit",
    // British English would otherwise get the 24-hour clock, which young children do not read.
    hourCycle: language.startsWith("en") ? "h12" : undefined,
    timeZone: "UTC",
  });
}
