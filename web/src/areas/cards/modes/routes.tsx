import { lazy } from "react";
import type { Route } from "../../../app/routes";

const ModeScreen = lazy(() => import("./ModeScreen"));

export const modeRoutes: Route[] = [
  { pattern: "/stacks/*/modes/*", tab: null, screen: (id, mode) => <ModeScreen id={id} mode={mode} /> },
];
