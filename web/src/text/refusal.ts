import type { ErrorCode, Sentence } from "swot-api";
import { said } from "./said";
import { t } from "./words";

/** Those of the rules and the server, and those that only a device gives. */
export type Code =
  | ErrorCode
  | "offline"
  | "guest"
  | "badNumber"
  | "cannotPlay"
  | "damagedWork"
  | "fault"
  | "halfRow"
  | "newerWork"
  | "noDate"
  | "noTime"
  | "noVoice"
  | "noWords"
  | "notMedia"
  | "notText"
  | "notWork"
  | "pushBlocked"
  | "pushFailed"
  | "questionsElsewhere"
  | "stopped"
  | "unreadable";

/** The rules or the server said no. The message is written for the learner. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    words: Sentence | string,
  ) {
    super(said(words));
  }
}

export function isRefusal(error: unknown, ...codes: Code[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return t("Something went wrong. Reload the page, and try again.");
}

export function offlineRefusal(): Refusal {
  return new Refusal("offline", t("Swot cannot be reached just now. Check your connection, and try again."));
}
