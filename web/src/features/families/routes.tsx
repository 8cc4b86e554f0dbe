import { lazy } from "react";
import type { Route } from "../../app/routes";

const AddChild = lazy(() => import("./AddChildScreen"));
const Child = lazy(() => import("./ChildScreen"));
const Family = lazy(() => import("./FamilyScreen"));

export const familyRoutes: Route[] = [
  { pattern: "/family", tab: "Me", screen: () => <Family /> },
  { pattern: "/family/add", tab: "Me", screen: () => <AddChild /> },
  { pattern: "/family/*", tab: "Me", screen: (id) => <Child id={id} /> },
];
