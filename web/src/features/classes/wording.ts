import { count, t } from "../../text/words";
import type { IconName } from "../../ui/Icon";
import type { Assignment } from "./classData";

export const kinds: Record<
  Assignment["kind"],
  { name: string; icon: IconName; tint: number; unit: [string, string?] }
> = {
  paper: { name: t("Timed paper"), icon: "clock", tint: 0, unit: ["question"] },
  practice: { name: t("Practice"), icon: "sums", tint: 2, unit: ["question"] },
  live: { name: t("Live quiz"), icon: "play", tint: 3, unit: ["question"] },
  stack: { name: t("Stack"), icon: "cards", tint: 1, unit: ["card"] },
  course: { name: t("Course"), icon: "book", tint: 4, unit: ["quiz", "quizzes"] },
};

/** "20 questions in 25 minutes". */
export function size({ kind, total, minutes }: Assignment): string {
  return count(total, ...kinds[kind].unit) + (minutes > 0 ? ` in ${count(minutes, "minute")}` : "");
}

export function shortDate(time: string): string {
  return new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}

/** "Due tomorrow at 17:00", "Was due Mon 2 Mar". */
export function due(time: string): string {
  const date = new Date(time);
  const days = Math.round((new Date(time).setHours(12, 0, 0, 0) - new Date().setHours(12, 0, 0, 0)) / 86_400_000);
  const near = ["yesterday", "today", "tomorrow"][days + 1];
  const day = near ?? date.toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short" });
  const hour = near ? ` at ${date.toLocaleTimeString("en-GB", { timeStyle: "short" })}` : "";
  return `${date.getTime() < Date.now() ? "Was due" : "Due"} ${day}${hour}`;
}

export function isLiveNow({ kind, isReleased }: Assignment): boolean {
  return kind === "live" && !isReleased;
}

export function joined(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
