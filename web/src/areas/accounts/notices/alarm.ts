import { t } from "../../../text/words";

/** A line of iCalendar holds 75 bytes, and a character may take four. */
function folded(line: string): string {
  const isShort = new TextEncoder().encode(line).length <= 75;
  return isShort ? line : (line.match(/.{1,18}/gu) ?? []).join("\r\n ");
}

function escaped(text: string): string {
  return text.replace(/[\\;,]/g, "\\$&");
}

/**
 * A calendar file with a daily alarm, so many minutes after midnight. Its time has no zone, so it follows the device's.
 * Its id is always the same, so that a calendar can put a new time in place of the old.
 */
export function alarmFile(minutes: number, now: Date, address: string): string {
  const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+Z/g, "");
  const start = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate(), 0, minutes);
  const title = escaped(t("Time to study"));
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Swot//Reminder//EN",
    "BEGIN:VEVENT",
    `UID:daily-reminder@${new URL(address).host}`,
    `DTSTAMP:${stamp(now.getTime())}Z`,
    `SEQUENCE:${Math.floor(now.getTime() / 60_000)}`,
    `DTSTART:${stamp(start)}`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${title}`,
    `DESCRIPTION:${escaped(address)}`,
    `URL:${address}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${title}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join("");
}
