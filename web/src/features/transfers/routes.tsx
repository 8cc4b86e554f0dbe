import type { Route } from "../../app/routes";

export const transferRoutes: Route[] = [];
