import type { Reply } from "../friends/remote";

export type SharedStack = Reply<"GET /api/v1/library/:id">;

export const subjects: Record<SharedStack["subject"], string> = {
  languages: "Languages",
  maths: "Maths",
  reading: "English and reading",
  science: "Science",
  medicine: "Medicine",
  computing: "Computing",
  geography: "Geography",
  history: "History",
  music: "Music",
  other: "Something else",
};
