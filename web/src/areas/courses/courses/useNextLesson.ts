import { useCallback } from "react";
import { api } from "../../../device/api";
import { useRemembered } from "../../../device/data/useRemembered";
import { readLocal } from "../../../device/localStore";
import { useAnswer } from "../../../device/studyData";
import { nextStep, type Outline } from "./useCourse";

interface NextLesson {
  to: string;
  title: string;
  course: string;
  minutes?: number;
}

/** What comes next in the unfinished course that was visited last. */
export function useNextLesson(): NextLesson | null {
  const unfinished = useAnswer("courseProgress", {}).courses.filter((each) => !each.finishedAt);
  const isWanted = unfinished.length > 0;
  const outlines = useRemembered(
    "courses",
    useCallback(
      async () => (isWanted ? (await api("GET /api/v1/courses", undefined)).items : readLocal<Outline[]>("courses")),
      [isWanted],
    ),
  ).value;
  for (const progress of unfinished) {
    const course = outlines?.find(({ id }) => id === progress.course);
    if (!course) continue;
    const step = nextStep(course);
    const minutes = course.lessons.find(({ id }) => step.to.endsWith(`/lessons/${id}`))?.minutes;
    return { ...step, course: course.title, minutes };
  }
  return null;
}
