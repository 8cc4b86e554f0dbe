import type { ReactElement } from "react";

export default function LibraryToday(): ReactElement | null {
  return null;
}
