import type { Routes } from "swot-api";
import type { Question } from "../../rules/questions";

export type Bank = Routes["GET /api/v1/banks/:id"]["reply"];
export type Format = Question["format"];

export const formatNames: Record<Format, string> = {
  single: "Multiple choice",
  several: "Several answers",
  trueOrFalse: "True or false",
  word: "Short answer",
  number: "Number",
  matching: "Matching",
  oneFromEach: "One from each",
};

export function tintOf(id: string): number {
  return Number.parseInt(id.slice(0, 4), 16) % 6;
}
