import { lazy } from "react";
import { listed } from "./route";

const Library = lazy(() => import("../../areas/community/library/LibraryScreen"));
const SharedStack = lazy(() => import("../../areas/community/library/SharedStackScreen"));

export const libraryRoutes = listed([
  { pattern: "/library", tab: "learn", screen: () => <Library /> },
  { pattern: "/library/*", tab: "learn", screen: (id) => <SharedStack id={id} /> },
]);
