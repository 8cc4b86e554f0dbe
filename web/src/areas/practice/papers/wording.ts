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
