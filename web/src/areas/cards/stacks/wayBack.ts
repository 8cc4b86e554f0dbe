import type { Stack } from "../../../rules/study";
import { t } from "../../../text/words";

/** Where a screen's back link leads: to the stack that it is about, or else to the list of stacks. */
export function wayBack(stack?: Stack | null): { to: string; label: string } {
  return stack ? { to: `/stacks/${stack.id}`, label: stack.title } : { to: "/stacks", label: t("Learn") };
}
