import type { Survey } from "./types";

export type { Mistakes, Praise, ProgressCourseRecord as CourseProgress, ProgressKind as Area, Survey } from "./types";

export const blankSurvey: Survey = {
  student: "",
  interests: [],
  knows: [],
  goals: [],
  formats: [],
  medium: "",
  reminder: null,
};
