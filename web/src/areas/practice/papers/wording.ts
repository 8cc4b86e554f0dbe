import { figure } from "../../../text/formats";
import { count, t } from "../../../text/words";

/** "20 questions in 25 minutes". */
export function paperLength(questions: number, minutes: number): string {
  return t("{questions} in {minutes}", { questions: count(questions, "question"), minutes: count(minutes, "minute") });
}

/** "4:05". */
export function clockFace(seconds: number): string {
  return `${figure(Math.floor(seconds / 60), { useGrouping: false })}:${figure(seconds % 60, { minimumIntegerDigits: 2 })}`;
}

export function writingTimes({ minutes, planning }: { minutes: number; planning: number }): string {
  const time = count(minutes, "minute");
  if (planning === 0) return t("You have {time}.", { time });
  return t("You have {time}, with the first {planning} for planning.", { time, planning: count(planning, "minute") });
}
