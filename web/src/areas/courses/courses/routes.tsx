import { lazy } from "react";
import type { Route } from "../../../app/routes";

const Authoring = lazy(() => import("../authoring/AuthoringScreen"));
const Course = lazy(() => import("./CourseScreen"));
const Courses = lazy(() => import("./CoursesScreen"));
const Lesson = lazy(() => import("./LessonScreen"));
const Preview = lazy(() => import("../authoring/PreviewScreen"));
const Quiz = lazy(() => import("./QuizScreen"));
const Rate = lazy(() => import("./RateScreen"));
const Resources = lazy(() => import("../resources/ResourcesScreen"));
const Survey = lazy(() => import("../survey/SurveyScreen"));

export const courseRoutes: Route[] = [
  { pattern: "/courses", tab: "learn", screen: () => <Courses /> },
  { pattern: "/courses/*", tab: "learn", screen: (id) => <Course id={id} /> },
  { pattern: "/courses/*/lessons/*", tab: null, screen: (id, lesson) => <Lesson id={id} lesson={lesson} /> },
  { pattern: "/courses/*/quiz", tab: null, screen: (id) => <Quiz id={id} lesson={null} /> },
  { pattern: "/courses/*/quiz/*", tab: null, screen: (id, lesson) => <Quiz id={id} lesson={lesson} /> },
  { pattern: "/courses/*/rate", tab: "learn", screen: (id) => <Rate id={id} /> },
  { pattern: "/survey", tab: "me", screen: () => <Survey /> },
  { pattern: "/resources", tab: "today", screen: () => <Resources /> },
  { pattern: "/authoring", tab: "me", screen: () => <Authoring /> },
  { pattern: "/authoring/*", tab: "me", screen: (id) => <Preview id={id} /> },
];
