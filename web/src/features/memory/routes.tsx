import { lazy } from "react";
import type { Route } from "../../app/routes";

const Browser = lazy(() => import("../browser/BrowserScreen"));
const Drill = lazy(() => import("./DrillScreen"));
const Exam = lazy(() => import("./ExamScreen"));
const Fit = lazy(() => import("./FitScreen"));
const Plan = lazy(() => import("./PlanScreen"));
const Shaky = lazy(() => import("./ShakyScreen"));
const Statistics = lazy(() => import("../statistics/StatisticsScreen"));

export const memoryRoutes: Route[] = [
  { pattern: "/cards", tab: "Learn", screen: () => <Browser /> },
  { pattern: "/stacks/*/cards", tab: "Learn", screen: (id) => <Browser stack={id} /> },
  { pattern: "/statistics", tab: "Learn", screen: () => <Statistics /> },
  { pattern: "/stacks/*/statistics", tab: "Learn", screen: (id) => <Statistics stack={id} /> },
  { pattern: "/stacks/*/plan", tab: "Learn", screen: (id) => <Plan id={id} /> },
  { pattern: "/stacks/*/exam", tab: "Learn", screen: (id) => <Exam id={id} /> },
  { pattern: "/fit", tab: "Learn", screen: () => <Fit /> },
  { pattern: "/shaky", tab: "Learn", screen: () => <Shaky /> },
  { pattern: "/drill", tab: null, screen: () => <Drill /> },
];
