import type { Route } from "../../app/routes";

export const memoryRoutes: Route[] = [];
