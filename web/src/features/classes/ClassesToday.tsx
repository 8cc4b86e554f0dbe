import type { ReactElement } from "react";

export default function ClassesToday(): ReactElement | null {
  return null;
}
