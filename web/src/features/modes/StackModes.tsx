import type { ReactElement } from "react";
import type { Stack } from "../../rules/study";

export default function StackModes(_: { stack: Stack }): ReactElement | null {
  return null;
}
