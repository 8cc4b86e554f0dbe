import { lazy } from "react";
import { listed } from "./route";

const Authoring = lazy(() => import("../../areas/courses/authoring/AuthoringScreen"));
const Course = lazy(() => import("../../areas/courses/courses/CourseScreen"));
const Courses = lazy(() => import("../../areas/courses/courses/CoursesScreen"));
const Lesson = lazy(() => import("../../areas/courses/courses/LessonScreen"));
const Preview = lazy(() => import("../../areas/courses/authoring/PreviewScreen"));
const Quiz = lazy(() => import("../../areas/courses/courses/QuizScreen"));
const Rate = lazy(() => import("../../areas/courses/courses/RateScreen"));
const Resources = lazy(() => import("../../areas/courses/resources/ResourcesScreen"));
const Survey = lazy(() => import("../../areas/courses/survey/SurveyScreen"));

export const courseRoutes = listed([
  { pattern: "/courses", tab: "learn", screen: () => <Courses /> },
  { pattern: "/courses/*", tab: "learn", screen: (id) => <Course id={id} /> },
  { pattern: "/courses/*/lessons/*", tab: null, screen: (id, lesson) => <Lesson id={id} lesson={lesson} /> },
  { pattern: "/courses/*/quiz", tab: null, screen: (id) => <Quiz id={id} lesson={null} /> },
  { pattern: "/courses/*/quiz/*", tab: null, screen: (id, lesson) => <Quiz id={id} lesson={lesson} /> },
  { pattern: "/courses/*/rate", tab: "learn", screen: (id) => <Rate id={id} /> },
  { pattern: "/survey", tab: null, screen: () => <Survey /> },
  { pattern: "/resources", tab: "today", screen: () => <Resources /> },
  { pattern: "/authoring", tab: "me", screen: () => <Authoring /> },
  { pattern: "/authoring/*", tab: "me", screen: (id) => <Preview id={id} /> },
]);
