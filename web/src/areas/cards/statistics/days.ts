import { dated } from "../../../text/formats";

/** The date so many days after another, both as YYYY-MM-DD. */
export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

const formats = {
  day: { day: "numeric", month: "short" },
  initial: { weekday: "narrow" },
  month: { month: "short" },
  monthAndYear: { month: "short", year: "numeric" },
} as const;

export function dayName(day: string, format: keyof typeof formats = "day"): string {
  return dated(day, { ...formats[format], timeZone: "UTC" });
}
