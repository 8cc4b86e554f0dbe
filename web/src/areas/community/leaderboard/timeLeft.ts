import { plural, t } from "../../../text/words";

/** A whole sentence, from the days left in the week, of which today is one. */
export function timeLeft(days: number): string {
  return days === 1 ? t("Today is the last day.") : plural(days, "{n} day to go.", "{n} days to go.");
}
