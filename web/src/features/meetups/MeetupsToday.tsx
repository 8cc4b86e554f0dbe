import type { ReactElement } from "react";

export default function MeetupsToday(): ReactElement | null {
  return null;
}
