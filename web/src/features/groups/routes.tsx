import type { Route } from "../../app/routes";

export const groupRoutes: Route[] = [];
