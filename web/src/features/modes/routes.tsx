import type { Route } from "../../app/routes";

export const modeRoutes: Route[] = [];
