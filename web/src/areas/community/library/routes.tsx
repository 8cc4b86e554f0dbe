import { lazy } from "react";
import type { Route } from "../../../app/routes";

const Library = lazy(() => import("./LibraryScreen"));
const SharedStack = lazy(() => import("./SharedStackScreen"));

export const libraryRoutes: Route[] = [
  { pattern: "/library", tab: "learn", screen: () => <Library /> },
  { pattern: "/library/*", tab: "learn", screen: (id) => <SharedStack id={id} /> },
];
