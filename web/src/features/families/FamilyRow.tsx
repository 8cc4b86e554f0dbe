import type { ReactElement } from "react";

export function FamilyRow(): ReactElement | null {
  return null;
}
