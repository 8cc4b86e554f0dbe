import { lazy } from "react";
import { listed } from "./route";

const AddChild = lazy(() => import("../../areas/school/families/AddChildScreen"));
const Child = lazy(() => import("../../areas/school/families/ChildScreen"));
const Family = lazy(() => import("../../areas/school/families/FamilyScreen"));

export const familyRoutes = listed([
  { pattern: "/family", tab: "me", screen: () => <Family /> },
  { pattern: "/family/add", tab: "me", screen: () => <AddChild /> },
  { pattern: "/family/*", tab: "me", screen: (id) => <Child id={id} /> },
]);
