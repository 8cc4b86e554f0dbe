import type { Route } from "../../app/routes";

export const familyRoutes: Route[] = [];
