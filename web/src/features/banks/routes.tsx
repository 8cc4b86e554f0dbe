import { lazy } from "react";
import type { Route } from "../../app/routes";

const Bank = lazy(() => import("./BankScreen"));
const Banks = lazy(() => import("./BanksScreen"));
const Editor = lazy(() => import("./EditorScreen"));
const Import = lazy(() => import("./BankImportScreen"));
const Published = lazy(() => import("./PublishedScreen"));

export const bankRoutes: Route[] = [
  { pattern: "/banks", tab: "Learn", screen: () => <Banks /> },
  { pattern: "/banks/import", tab: "Learn", screen: () => <Import /> },
  { pattern: "/banks/*", tab: "Learn", screen: (id) => <Bank id={id} /> },
  { pattern: "/banks/*/import", tab: "Learn", screen: (id) => <Import bank={id} /> },
  { pattern: "/banks/*/questions/*", tab: "Learn", screen: (bank, id) => <Editor bank={bank} id={id} /> },
  { pattern: "/banks/*/practice", tab: "Learn", screen: (id) => <Published id={id} /> },
  { pattern: "/banks/*/quiz", tab: null, screen: (id) => <Published id={id} isQuiz /> },
];
