import { lazy } from "react";
import type { Route } from "../../app/routes";

const Look = lazy(() => import("../me/LookScreen"));
const Me = lazy(() => import("../me/MeScreen"));
const Notices = lazy(() => import("../notices/NoticesScreen"));
const NoticeSettings = lazy(() => import("../notices/NoticeSettingsScreen"));
const Account = lazy(() => import("./AccountScreen"));
const ConfirmEmail = lazy(() => import("./ConfirmEmailScreen"));
const Devices = lazy(() => import("./DevicesScreen"));
const Forgot = lazy(() => import("./ForgotScreen"));
const Provider = lazy(() => import("./ProviderScreen"));
const Reset = lazy(() => import("./ResetScreen"));
const SignIn = lazy(() => import("./SignInScreen"));
const SignUp = lazy(() => import("./SignUpScreen"));

export const accountRoutes: Route[] = [
  { pattern: "/me", tab: "Me", screen: () => <Me /> },
  { pattern: "/me/look", tab: "Me", screen: () => <Look /> },
  { pattern: "/me/account", tab: "Me", screen: () => <Account /> },
  { pattern: "/me/devices", tab: "Me", screen: () => <Devices /> },
  { pattern: "/me/notifications", tab: "Me", screen: () => <NoticeSettings /> },
  { pattern: "/notifications", tab: "Today", screen: () => <Notices /> },
  { pattern: "/sign-up", tab: "Me", screen: () => <SignUp /> },
  { pattern: "/sign-in", tab: "Me", screen: () => <SignIn /> },
  { pattern: "/sign-in/with/*", tab: "Me", screen: (id) => <Provider id={id} /> },
  { pattern: "/forgot-password", tab: "Me", screen: () => <Forgot /> },
  { pattern: "/reset-password", tab: "Me", screen: () => <Reset /> },
  { pattern: "/confirm-email", tab: "Me", screen: () => <ConfirmEmail /> },
];
