import type { ReactElement } from "react";
import type { Stack } from "../../rules/study";

export default function StackSharing(_: { stack: Stack }): ReactElement | null {
  return null;
}
