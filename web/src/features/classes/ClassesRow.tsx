import type { ReactElement } from "react";

export function ClassesRow(): ReactElement | null {
  return null;
}
