import type { Routes } from "swot-api";
import type { IconName } from "../../ui/Icon";

export type Notice = Routes["GET /api/v1/notices"]["reply"]["items"][number];

export const kinds: Record<Notice["kind"], { title: string; icon: IconName; tint: number }> = {
  friendRequest: { title: "Friend requests", icon: "person", tint: 0 },
  friendAccepted: { title: "New friends", icon: "people", tint: 2 },
  cheer: { title: "Likes and congratulations", icon: "heart", tint: 3 },
  challengeInvitation: { title: "Challenge invitations", icon: "flag", tint: 4 },
  challengeFinished: { title: "Finished challenges", icon: "tick", tint: 2 },
  badge: { title: "New badges", icon: "star", tint: 1 },
  reminder: { title: "Daily reminder", icon: "clock", tint: 5 },
};
