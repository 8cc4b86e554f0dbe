import { lazy } from "react";
import { listed } from "./route";

const Notices = lazy(() => import("../../areas/accounts/notices/NoticesScreen"));
const NoticeSettings = lazy(() => import("../../areas/accounts/notices/NoticeSettingsScreen"));
const Reminder = lazy(() => import("../../areas/accounts/notices/ReminderScreen"));
const Account = lazy(() => import("../../areas/accounts/account/AccountScreen"));
const ConfirmEmail = lazy(() => import("../../areas/accounts/account/ConfirmEmailScreen"));
const Devices = lazy(() => import("../../areas/accounts/account/DevicesScreen"));
const Forgot = lazy(() => import("../../areas/accounts/account/ForgotScreen"));
const Provider = lazy(() => import("../../areas/accounts/account/ProviderScreen"));
const Reset = lazy(() => import("../../areas/accounts/account/ResetScreen"));
const SignIn = lazy(() => import("../../areas/accounts/account/SignInScreen"));
const SignUp = lazy(() => import("../../areas/accounts/account/SignUpScreen"));

export const accountRoutes = listed([
  { pattern: "/me/account", tab: "me", screen: () => <Account /> },
  { pattern: "/me/devices", tab: "me", screen: () => <Devices /> },
  { pattern: "/me/notifications", tab: "me", screen: () => <NoticeSettings /> },
  { pattern: "/me/reminder", tab: "me", screen: () => <Reminder /> },
  { pattern: "/notifications", tab: "today", screen: () => <Notices /> },
  { pattern: "/sign-up", tab: "me", screen: () => <SignUp /> },
  { pattern: "/sign-in", tab: "me", screen: () => <SignIn /> },
  { pattern: "/sign-in/with/*", tab: "me", screen: (id) => <Provider id={id} /> },
  { pattern: "/forgot-password", tab: "me", screen: () => <Forgot /> },
  { pattern: "/reset-password", tab: "me", screen: () => <Reset /> },
  { pattern: "/confirm-email", tab: "me", screen: () => <ConfirmEmail /> },
]);
