import { lazy } from "react";
import type { Route } from "../../../app/routes";
import { account } from "../../../device/account";
import { writeNote } from "../../../device/notes";

const Screens = lazy(() => import("./Screens"));

const patterns = [
  "/friends",
  "/friends/leaderboard",
  "/friends/challenges",
  "/friends/challenges/new",
  "/friends/challenges/new/*",
  "/friends/people",
  "/friends/add",
  "/friends/code/*",
  "/people/*",
  "/me/profile",
  "/me/profile/edit",
  "/me/badges",
] as const;

export type FriendsPattern = (typeof patterns)[number];

export const friendRoutes: Route[] = patterns.map((pattern) => ({
  pattern,
  tab: pattern.startsWith("/me") ? "me" : "friends",
  screen: (id) => <Screens pattern={pattern} id={id} />,
}));

// What was kept for reading offline leaves the device with its owner.
account.watch(() => account.get() || writeNote("friends", null));
