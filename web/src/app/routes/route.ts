import type { ReactElement } from "react";

export type TabName = "today" | "learn" | "friends" | "groups" | "me";

export interface Route {
  pattern: string;
  /** A screen with no tab fills the window, so that nothing distracts from studying. */
  tab: TabName | null;
  screen: (id: string, secondId: string) => ReactElement;
}
