import { lazy } from "react";
import type { Route } from "../../app/routes";

const About = lazy(() => import("../help/AboutScreen"));
const Accounts = lazy(() => import("./AccountsScreen"));
const Connections = lazy(() => import("./ConnectionsScreen"));
const Invitations = lazy(() => import("./InvitationsScreen"));
const Flags = lazy(() => import("./FlagsScreen"));
const Help = lazy(() => import("../help/HelpScreen"));
const Operator = lazy(() => import("./OperatorScreen"));
const Start = lazy(() => import("./StartScreen"));

export const serverRoutes: Route[] = [
  { pattern: "/help", tab: "Me", screen: () => <Help /> },
  { pattern: "/about", tab: "Me", screen: () => <About /> },
  { pattern: "/operator", tab: "Me", screen: () => <Operator /> },
  { pattern: "/operator/start", tab: "Me", screen: () => <Start /> },
  { pattern: "/operator/accounts", tab: "Me", screen: () => <Accounts /> },
  { pattern: "/operator/connections", tab: "Me", screen: () => <Connections /> },
  { pattern: "/operator/invitations", tab: "Me", screen: () => <Invitations /> },
  { pattern: "/operator/flags", tab: "Me", screen: () => <Flags /> },
];
