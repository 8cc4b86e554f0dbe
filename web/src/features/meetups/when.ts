import { t } from "../../text/words";

// Times are shown on the learner's own clock, unless a zone is named.

function format(time: string, options: Intl.DateTimeFormatOptions, timeZone?: string): string {
  try {
    return new Date(time).toLocaleString("en-GB", { ...options, timeZone });
  } catch {
    // The server may know a zone that this browser does not.
    return new Date(time).toLocaleString("en-GB", options);
  }
}

function daysFromToday(time: string): number {
  return Math.round((new Date(time).setHours(12, 0, 0, 0) - new Date().setHours(12, 0, 0, 0)) / 86_400_000);
}

/** The year is left out for the months around today, where it goes without saying. */
function yearOf(time: string): "numeric" | undefined {
  return Math.abs(daysFromToday(time)) > 180 ? "numeric" : undefined;
}

function nearDay(time: string): string | undefined {
  return [t("Yesterday"), t("Today"), t("Tomorrow")][daysFromToday(time) + 1];
}

export function clock(time: string, zone?: string): string {
  return format(time, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }, zone);
}

/** "Today", "Saturday 21 March". */
export function dayName(time: string): string {
  return nearDay(time) ?? format(time, { weekday: "long", day: "numeric", month: "long", year: yearOf(time) });
}

/** "Today", "Sat 21 Mar". */
export function shortDay(time: string): string {
  return nearDay(time) ?? format(time, { weekday: "short", day: "numeric", month: "short", year: yearOf(time) });
}

export function dayAndTime(time: string): string {
  return `${shortDay(time)}, ${clock(time)}`;
}

export function clockOrDay(time: string): string {
  return daysFromToday(time) === 0 ? clock(time) : format(time, { day: "numeric", month: "short" });
}

export function month(time: string): string {
  return format(time, { month: "short" }).slice(0, 3);
}

/** "19:00 to 21:00", with the end's day if it is another. */
export function span(start: string, end: string): string {
  return `${clock(start)} to ${daysFromToday(start) === daysFromToday(end) ? clock(end) : dayAndTime(end)}`;
}

/** "2026-03-21", as a date field holds it. */
export function fieldDate(time: string, zone?: string): string {
  return format(time, { day: "2-digit", month: "2-digit", year: "numeric" }, zone).split("/").reverse().join("-");
}

export function zoneName(zone: string): string {
  return zone.replaceAll("_", " ");
}
