import { said } from "./said";
import { t } from "./words";

/** The rules or the server said no. The message is written for the learner. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(said(message));
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return t("Something went wrong. Reload the page, and try again.");
}

export function offlineRefusal(): Refusal {
  return new Refusal("offline", t("Swot cannot be reached just now. Check your connection, and try again."));
}
