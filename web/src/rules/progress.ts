export type { Mistakes, Praise, ProgressCourseRecord as CourseProgress, ProgressKind as Area, Survey } from "./types";
