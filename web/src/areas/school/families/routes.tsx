import { lazy } from "react";
import type { Route } from "../../../app/routes";

const AddChild = lazy(() => import("./AddChildScreen"));
const Child = lazy(() => import("./ChildScreen"));
const Family = lazy(() => import("./FamilyScreen"));

export const familyRoutes: Route[] = [
  { pattern: "/family", tab: "me", screen: () => <Family /> },
  { pattern: "/family/add", tab: "me", screen: () => <AddChild /> },
  { pattern: "/family/*", tab: "me", screen: (id) => <Child id={id} /> },
];
