import type { Route } from "../../app/routes";

export const bankRoutes: Route[] = [];
