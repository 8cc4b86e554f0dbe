import type { Route } from "../../app/routes";

export const friendRoutes: Route[] = [];
