import { Refusal } from "../../../text/refusal";
import { t } from "../../../text/words";

const units = { d: 86_400, h: 3600, m: 60, s: 1 };

/** "1m 10m". */
export function stepsText(steps: number[]): string {
  return steps
    .map((seconds) => {
      const [letter, size] = Object.entries(units).find(([, size]) => seconds % size === 0) ?? ["s", 1];
      return `${seconds / size}${letter}`;
    })
    .join(" ");
}

/** Reads "1m 10m", "1, 10" or "30 seconds, 2 hours" as seconds. A bare number is minutes. */
export function readSteps(text: string): number[] {
  const step = /(\d+(?:\.\d+)?)\s*(days?|hours?|hrs?|minutes?|mins?|seconds?|secs?|[dhms])?(?=$|[\s,;])/g;
  const typed = text.toLowerCase();
  if (/[^\s,;]/.test(typed.replace(step, ""))) {
    throw new Refusal("badStep", t("Swot cannot read “{text}”. Write steps like this: 1m 10m 2h", { text }));
  }
  return [...typed.matchAll(step)].map(([, number, unit = "m"]) =>
    Math.min(Math.round(Number(number) * units[unit[0] as keyof typeof units]), 1e9),
  );
}
