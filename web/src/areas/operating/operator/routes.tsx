import { lazy } from "react";
import type { Route } from "../../../app/routes";

const About = lazy(() => import("../../../app/help/AboutScreen"));
const Accounts = lazy(() => import("./AccountsScreen"));
const Connections = lazy(() => import("./ConnectionsScreen"));
const Invitations = lazy(() => import("./InvitationsScreen"));
const Flags = lazy(() => import("./FlagsScreen"));
const Help = lazy(() => import("../../../app/help/HelpScreen"));
const Operator = lazy(() => import("./OperatorScreen"));
const Start = lazy(() => import("./StartScreen"));

export const serverRoutes: Route[] = [
  { pattern: "/help", tab: "me", screen: () => <Help /> },
  { pattern: "/about", tab: "me", screen: () => <About /> },
  { pattern: "/operator", tab: "me", screen: () => <Operator /> },
  { pattern: "/operator/start", tab: "me", screen: () => <Start /> },
  { pattern: "/operator/accounts", tab: "me", screen: () => <Accounts /> },
  { pattern: "/operator/connections", tab: "me", screen: () => <Connections /> },
  { pattern: "/operator/invitations", tab: "me", screen: () => <Invitations /> },
  { pattern: "/operator/flags", tab: "me", screen: () => <Flags /> },
];
