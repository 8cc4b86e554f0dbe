import { count, t } from "./words";

/** "10 min", "3 days", "1.5 years". */
export function span(seconds: number): string {
  const days = seconds / 86_400;
  if (seconds < 3570) return t("{minutes} min", { minutes: Math.max(1, Math.round(seconds / 60)) });
  if (days < 1) return count(Math.round(seconds / 3600), "hour");
  if (days < 60) return count(Math.round(days), "day");
  return days < 365 ? count(Math.round(days / 30.4), "month") : count(Math.round(days / 36.5) / 10, "year");
}

/** "today", "tomorrow", "in 3 days". */
export function inDays(days: number): string {
  return days < 1 ? t("today") : days === 1 ? t("tomorrow") : t("in {time}", { time: span(days * 86_400) });
}
