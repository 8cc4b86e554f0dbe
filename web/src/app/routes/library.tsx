import { lazy } from "react";
import type { Route } from "./route";

const Library = lazy(() => import("../../areas/community/library/LibraryScreen"));
const SharedStack = lazy(() => import("../../areas/community/library/SharedStackScreen"));

export const libraryRoutes: Route[] = [
  { pattern: "/library", tab: "learn", screen: () => <Library /> },
  { pattern: "/library/*", tab: "learn", screen: (id) => <SharedStack id={id} /> },
];
