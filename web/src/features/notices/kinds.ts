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
  groupInvitation: { title: "Group invitations and requests", icon: "people", tint: 0 },
  groupNews: { title: "Group news", icon: "people", tint: 1 },
  eventInvitation: { title: "Event invitations", icon: "calendar", tint: 4 },
  eventNews: { title: "Changes to events", icon: "calendar", tint: 3 },
  eventReminder: { title: "Event reminders", icon: "clock", tint: 4 },
  message: { title: "Messages", icon: "speech", tint: 2 },
  report: { title: "Reports", icon: "shield", tint: 3 },
  classWork: { title: "Class work", icon: "school", tint: 1 },
  family: { title: "Family", icon: "home", tint: 5 },
};
