import type { Refusal } from "../text/refusal";

/** Whether a refusal says nothing about what was sent, so that it is worth sending later. */
export function isPassing({ code }: Refusal): boolean {
  return ["offline", "slowDown", "storeUnavailable", "serverFault", "signedOut"].includes(code);
}
