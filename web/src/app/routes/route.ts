import type { ReactElement } from "react";

export type TabName = "today" | "learn" | "friends" | "groups" | "me";

export interface Route<Pattern extends string = string> {
  pattern: Pattern;
  /** A screen with no tab fills the window, so that nothing distracts from studying. */
  tab: TabName | null;
  /** The tab of a screen that fills a phone, and keeps the rail on a desktop. */
  wideTab?: TabName;
  screen: (id: string, secondId: string) => ReactElement;
}

/** Keeps the patterns in the type, so that the server's links can be checked against them. */
export function listed<Pattern extends string>(routes: Route<Pattern>[]): Route<Pattern>[] {
  return routes;
}
