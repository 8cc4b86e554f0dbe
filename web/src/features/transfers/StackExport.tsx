import type { ReactElement } from "react";
import type { Stack } from "../../rules/study";

export default function StackExport(_: { stack: Stack }): ReactElement | null {
  return null;
}
