import { lazy } from "react";
import type { Route } from "../../../app/routes";

const Browser = lazy(() => import("../browser/BrowserScreen"));
const Drill = lazy(() => import("./DrillScreen"));
const Exam = lazy(() => import("./ExamScreen"));
const Fit = lazy(() => import("./FitScreen"));
const Plan = lazy(() => import("./PlanScreen"));
const Shaky = lazy(() => import("./ShakyScreen"));
const Statistics = lazy(() => import("../statistics/StatisticsScreen"));

export const memoryRoutes: Route[] = [
  { pattern: "/cards", tab: "learn", screen: () => <Browser /> },
  { pattern: "/stacks/*/cards", tab: "learn", screen: (id) => <Browser stack={id} /> },
  { pattern: "/statistics", tab: "learn", screen: () => <Statistics /> },
  { pattern: "/stacks/*/statistics", tab: "learn", screen: (id) => <Statistics stack={id} /> },
  { pattern: "/stacks/*/plan", tab: "learn", screen: (id) => <Plan id={id} /> },
  { pattern: "/stacks/*/exam", tab: "learn", screen: (id) => <Exam id={id} /> },
  { pattern: "/fit", tab: "learn", screen: () => <Fit /> },
  { pattern: "/shaky", tab: "learn", screen: () => <Shaky /> },
  { pattern: "/drill", tab: null, screen: () => <Drill /> },
];
