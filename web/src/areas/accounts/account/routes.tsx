import { lazy } from "react";
import type { Route } from "../../../app/routes";

const Keep = lazy(() => import("../../../app/me/KeepScreen"));
const Look = lazy(() => import("../../../app/me/LookScreen"));
const Me = lazy(() => import("../../../app/me/MeScreen"));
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
  { pattern: "/me", tab: "me", screen: () => <Me /> },
  { pattern: "/me/look", tab: "me", screen: () => <Look /> },
  { pattern: "/me/keep", tab: "me", screen: () => <Keep /> },
  { pattern: "/me/account", tab: "me", screen: () => <Account /> },
  { pattern: "/me/devices", tab: "me", screen: () => <Devices /> },
  { pattern: "/me/notifications", tab: "me", screen: () => <NoticeSettings /> },
  { pattern: "/notifications", tab: "today", screen: () => <Notices /> },
  { pattern: "/sign-up", tab: "me", screen: () => <SignUp /> },
  { pattern: "/sign-in", tab: "me", screen: () => <SignIn /> },
  { pattern: "/sign-in/with/*", tab: "me", screen: (id) => <Provider id={id} /> },
  { pattern: "/forgot-password", tab: "me", screen: () => <Forgot /> },
  { pattern: "/reset-password", tab: "me", screen: () => <Reset /> },
  { pattern: "/confirm-email", tab: "me", screen: () => <ConfirmEmail /> },
];
