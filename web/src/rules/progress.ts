export type { Mistakes, ProgressCourseRecord as CourseProgress, ProgressKind as Area, Survey } from "./types";
