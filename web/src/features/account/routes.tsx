import { lazy } from "react";
import type { Route } from "../../app/routes";

const Look = lazy(() => import("../me/LookScreen"));
const Me = lazy(() => import("../me/MeScreen"));
const SignIn = lazy(() => import("./SignInScreen"));
const SignUp = lazy(() => import("./SignUpScreen"));

export const accountRoutes: Route[] = [
  { pattern: "/me", tab: "Me", screen: () => <Me /> },
  { pattern: "/me/look", tab: "Me", screen: () => <Look /> },
  { pattern: "/sign-up", tab: "Me", screen: () => <SignUp /> },
  { pattern: "/sign-in", tab: "Me", screen: () => <SignIn /> },
];
