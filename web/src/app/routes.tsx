import { lazy, type ReactElement } from "react";
import { accountRoutes } from "../features/account/routes";
import { bankRoutes } from "../features/banks/routes";
import { classRoutes } from "../features/classes/routes";
import { courseRoutes } from "../features/courses/routes";
import { familyRoutes } from "../features/families/routes";
import { friendRoutes } from "../features/friends/routes";
import { groupRoutes } from "../features/groups/routes";
import { libraryRoutes } from "../features/library/routes";
import { memoryRoutes } from "../features/memory/routes";
import { modeRoutes } from "../features/modes/routes";
import { serverRoutes } from "../features/operator/routes";
import { practiceRoutes } from "../features/practice/routes";
import { TodayScreen } from "../features/today/TodayScreen";
import { transferRoutes } from "../features/transfers/routes";

// What the first screen does not need is fetched when it is first opened.
const Calendar = lazy(() => import("../features/stacks/CalendarScreen"));
const CardScreen = lazy(() => import("../features/cards/CardScreen"));
const Import = lazy(() => import("../features/import/ImportScreen"));
const Pause = lazy(() => import("../features/today/PauseScreen"));
const StackForm = lazy(() => import("../features/stacks/StackFormScreen"));
const RoundScreen = lazy(() => import("../features/round/RoundScreen"));
const StackScreen = lazy(() => import("../features/stacks/StackScreen"));
const StacksScreen = lazy(() => import("../features/stacks/StacksScreen"));
const Starters = lazy(() => import("../features/starters/StartersScreen"));

export type TabName = "today" | "learn" | "friends" | "groups" | "me";

export interface Route {
  pattern: string;
  /** A screen with no tab fills the window, so that nothing distracts from studying. */
  tab: TabName | null;
  screen: (id: string, secondId: string) => ReactElement;
}

export const routes: Route[] = [
  { pattern: "/", tab: "today", screen: () => <TodayScreen /> },
  { pattern: "/pause", tab: null, screen: () => <Pause /> },

  { pattern: "/stacks", tab: "learn", screen: () => <StacksScreen /> },
  { pattern: "/stacks/new", tab: "learn", screen: () => <StackForm /> },
  { pattern: "/stacks/import", tab: "learn", screen: () => <Import /> },
  { pattern: "/stacks/starters", tab: "learn", screen: () => <Starters /> },
  { pattern: "/stacks/*", tab: "learn", screen: (id) => <StackScreen id={id} /> },
  { pattern: "/stacks/*/edit", tab: "learn", screen: (id) => <StackForm id={id} /> },
  { pattern: "/stacks/*/import", tab: "learn", screen: (id) => <Import stack={id} /> },
  { pattern: "/stacks/*/calendar", tab: "learn", screen: (id) => <Calendar id={id} /> },
  { pattern: "/stacks/*/round", tab: null, screen: (id) => <RoundScreen stack={id} /> },
  { pattern: "/cards/*", tab: "learn", screen: (id) => <CardScreen id={id} /> },
  ...memoryRoutes,
  ...modeRoutes,
  ...transferRoutes,
  ...libraryRoutes,
  ...groupRoutes,
  ...bankRoutes,
  ...classRoutes,
  ...familyRoutes,
  ...practiceRoutes,
  ...courseRoutes,
  ...friendRoutes,
  ...accountRoutes,
  ...serverRoutes,
];
