import type { Route } from "../../app/routes";

export const libraryRoutes: Route[] = [];
