import { lazy, type ReactElement } from "react";
import { accountRoutes } from "../areas/accounts/account/routes";
import { memoryRoutes } from "../areas/cards/memory/routes";
import { modeRoutes } from "../areas/cards/modes/routes";
import { transferRoutes } from "../areas/cards/transfers/routes";
import { friendRoutes } from "../areas/community/friends/routes";
import { groupRoutes } from "../areas/community/groups/routes";
import { libraryRoutes } from "../areas/community/library/routes";
import { courseRoutes } from "../areas/courses/courses/routes";
import { serverRoutes } from "../areas/operating/operator/routes";
import { bankRoutes } from "../areas/practice/banks/routes";
import { practiceRoutes } from "../areas/practice/practice/routes";
import { classRoutes } from "../areas/school/classes/routes";
import { familyRoutes } from "../areas/school/families/routes";
import { TodayScreen } from "./today/TodayScreen";

// What the first screen does not need is fetched when it is first opened.
const Calendar = lazy(() => import("../areas/cards/stacks/CalendarScreen"));
const CardScreen = lazy(() => import("../areas/cards/cards/CardScreen"));
const Import = lazy(() => import("../areas/cards/import/ImportScreen"));
const Pause = lazy(() => import("./today/PauseScreen"));
const StackForm = lazy(() => import("../areas/cards/stacks/StackFormScreen"));
const RoundScreen = lazy(() => import("../areas/cards/round/RoundScreen"));
const StackScreen = lazy(() => import("../areas/cards/stacks/StackScreen"));
const StacksScreen = lazy(() => import("../areas/cards/stacks/StacksScreen"));
const Starters = lazy(() => import("../areas/cards/starters/StartersScreen"));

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
