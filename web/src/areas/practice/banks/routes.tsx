import { lazy } from "react";
import type { Route } from "../../../app/routes";

const Bank = lazy(() => import("./BankScreen"));
const Banks = lazy(() => import("./BanksScreen"));
const Editor = lazy(() => import("./EditorScreen"));
const Import = lazy(() => import("./BankImportScreen"));
const Published = lazy(() => import("./PublishedScreen"));

export const bankRoutes: Route[] = [
  { pattern: "/banks", tab: "learn", screen: () => <Banks /> },
  { pattern: "/banks/import", tab: "learn", screen: () => <Import /> },
  { pattern: "/banks/*", tab: "learn", screen: (id) => <Bank id={id} /> },
  { pattern: "/banks/*/import", tab: "learn", screen: (id) => <Import bank={id} /> },
  { pattern: "/banks/*/questions/*", tab: "learn", screen: (bank, id) => <Editor bank={bank} id={id} /> },
  { pattern: "/banks/*/practice", tab: "learn", screen: (id) => <Published id={id} /> },
  { pattern: "/banks/*/quiz", tab: null, screen: (id) => <Published id={id} isQuiz /> },
];
