/** "1 card", "1,200 cards". */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en-GB")} ${number === 1 ? noun : plural}`;
}

export function listed(items: (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

export function levelName(level: number): string {
  return level === 8 ? "Graduated" : `Level ${level}`;
}

export const stageNames = ["New", "Learning", "Fresh", "Well known"];

/** Where a card stands under its stack's scheduler. */
export function standingName(card: { isNew: boolean; level: number; stage?: number }): string {
  return card.isNew ? "New" : (stageNames[card.stage ?? -1] ?? levelName(card.level));
}

/** "10 min", "3 days", "1.5 years". */
export function span(seconds: number): string {
  const days = seconds / 86_400;
  if (seconds < 3570) return `${Math.max(1, Math.round(seconds / 60))} min`;
  if (days < 1) return count(Math.round(seconds / 3600), "hour");
  if (days < 60) return count(Math.round(days), "day");
  return days < 365 ? count(Math.round(days / 30.4), "month") : count(Math.round(days / 36.5) / 10, "year");
}

/** "today", "tomorrow", "in 3 days". */
export function inDays(days: number): string {
  return days < 1 ? "today" : days === 1 ? "tomorrow" : `in ${span(days * 86_400)}`;
}

export function timeOfDay(time: string): string {
  return new Date(time).toLocaleTimeString("en-GB", { timeStyle: "short" });
}
