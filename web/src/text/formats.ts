import { locale } from "./catalogue";

const numbers = new Intl.NumberFormat(locale);
const dates = new Map<string, Intl.DateTimeFormat>();

/** "1,200". */
export function figure(value: number, options?: Intl.NumberFormatOptions): string {
  return options ? value.toLocaleString(locale, options) : numbers.format(value);
}

/** "85%", from 85. */
export function percent(value: number): string {
  return figure(value / 100, { style: "percent", maximumFractionDigits: 1 });
}

/** "maths, English and French". */
export function listed(items: (string | number)[]): string {
  return new Intl.ListFormat(locale).format(items.map(String));
}

/** Formats are kept, since making one takes fifty times as long as using it. */
export function dated(time: string | number | Date, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const format = dates.get(key) ?? new Intl.DateTimeFormat(locale, options);
  dates.set(key, format);
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? "" : format.format(date);
}

export function dateAndTime(time: string): string {
  return dated(time, { dateStyle: "medium", timeStyle: "short" });
}

export function timeOfDay(time: string | number | Date): string {
  return dated(time, { timeStyle: "short" });
}
