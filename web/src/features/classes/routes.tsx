import type { Route } from "../../app/routes";

export const classRoutes: Route[] = [];
