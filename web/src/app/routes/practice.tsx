import { lazy } from "react";
import { listed } from "./route";

const Format = lazy(() => import("../../areas/practice/papers/FormatScreen"));
const KeyIn = lazy(() => import("../../areas/practice/papers/KeyInScreen"));
const Lesson = lazy(() => import("../../areas/practice/lessons/LessonScreen"));
const Writing = lazy(() => import("../../areas/practice/papers/WritingScreen"));
const Paper = lazy(() => import("../../areas/practice/papers/PaperScreen"));
const Papers = lazy(() => import("../../areas/practice/papers/PapersScreen"));
const Practice = lazy(() => import("../../areas/practice/overview/PracticeScreen"));
const Print = lazy(() => import("../../areas/practice/papers/PrintScreen"));
const Quiz = lazy(() => import("../../areas/practice/practice/QuizScreen"));
const Result = lazy(() => import("../../areas/practice/papers/ResultScreen"));
const Subject = lazy(() => import("../../areas/practice/readiness/SubjectScreen"));
const Plan = lazy(() => import("../../areas/practice/plan/PlanScreen"));
const PlanRound = lazy(() => import("../../areas/practice/plan/PlanRoundScreen"));
const Readiness = lazy(() => import("../../areas/practice/readiness/ReadinessScreen"));
const Banks = lazy(() => import("../../areas/practice/banks/BanksScreen"));
const Import = lazy(() => import("../../areas/practice/banks/BankImportScreen"));
const Bank = lazy(() => import("../../areas/practice/banks/BankScreen"));
const Editor = lazy(() => import("../../areas/practice/banks/EditorScreen"));
const Published = lazy(() => import("../../areas/practice/banks/PublishedScreen"));

export const practiceRoutes = listed([
  { pattern: "/practice", tab: "learn", screen: () => <Practice /> },
  { pattern: "/practice/*", tab: "learn", screen: (id) => <Subject id={id} /> },
  { pattern: "/quiz/*", tab: null, screen: (id) => <Quiz choice={id} /> },
  { pattern: "/lessons/*", tab: null, screen: (id) => <Lesson topic={id} /> },
  { pattern: "/plan", tab: "learn", screen: () => <Plan /> },
  {
    pattern: "/plan/*/*",
    tab: null,
    screen: (kind, about) => <PlanRound key={kind + about} kind={kind} about={about} />,
  },
  { pattern: "/readiness", tab: "learn", screen: () => <Readiness /> },
  { pattern: "/papers", tab: "learn", screen: () => <Papers /> },
  { pattern: "/papers/*", tab: "learn", screen: (id) => <Paper paper={id} /> },
  { pattern: "/papers/*/print", tab: "learn", screen: (id) => <Print paper={id} /> },
  { pattern: "/papers/*/format", tab: "learn", screen: (id) => <Format paper={id} /> },
  { pattern: "/printed/*", tab: "learn", screen: (id) => <KeyIn name={id} /> },
  { pattern: "/attempt", tab: null, screen: () => <Paper /> },
  { pattern: "/results/*", tab: "learn", screen: (id) => <Result id={id} /> },
  { pattern: "/results/*/writing", tab: "learn", screen: (id) => <Writing id={id} /> },
  { pattern: "/banks", tab: "learn", screen: () => <Banks /> },
  { pattern: "/banks/import", tab: "learn", screen: () => <Import /> },
  { pattern: "/banks/*", tab: "learn", screen: (id) => <Bank id={id} /> },
  { pattern: "/banks/*/import", tab: "learn", screen: (id) => <Import bank={id} /> },
  { pattern: "/banks/*/questions/*", tab: "learn", screen: (bank, id) => <Editor bank={bank} id={id} /> },
  { pattern: "/banks/*/practice", tab: "learn", screen: (id) => <Published id={id} /> },
  { pattern: "/banks/*/quiz", tab: null, screen: (id) => <Published id={id} isQuiz /> },
]);
