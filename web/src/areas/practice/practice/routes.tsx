import { lazy } from "react";
import type { Route } from "../../../app/routes";

const Erase = lazy(() => import("../../../app/progress/EraseScreen"));
const Mistakes = lazy(() => import("./MistakesScreen"));
const Paper = lazy(() => import("../papers/PaperScreen"));
const Papers = lazy(() => import("../papers/PapersScreen"));
const Practice = lazy(() => import("./PracticeScreen"));
const Print = lazy(() => import("../papers/PrintScreen"));
const Progress = lazy(() => import("../../../app/progress/ProgressScreen"));
const Quiz = lazy(() => import("./QuizScreen"));
const Result = lazy(() => import("../papers/ResultScreen"));
const Subject = lazy(() => import("./SubjectScreen"));

export const practiceRoutes: Route[] = [
  { pattern: "/practice", tab: "learn", screen: () => <Practice /> },
  { pattern: "/practice/*", tab: "learn", screen: (id) => <Subject id={id} /> },
  { pattern: "/quiz/*", tab: null, screen: (id) => <Quiz choice={id} /> },
  { pattern: "/mistakes", tab: null, screen: () => <Mistakes /> },
  { pattern: "/papers", tab: "learn", screen: () => <Papers /> },
  { pattern: "/papers/*", tab: "learn", screen: (id) => <Paper paper={id} /> },
  { pattern: "/papers/*/print", tab: "learn", screen: (id) => <Print paper={id} /> },
  { pattern: "/attempt", tab: null, screen: () => <Paper /> },
  { pattern: "/results/*", tab: "learn", screen: (id) => <Result id={id} /> },
  { pattern: "/progress", tab: "learn", screen: () => <Progress /> },
  { pattern: "/erase", tab: "me", screen: () => <Erase /> },
];
