import { lazy } from "react";
import type { Route } from "../../app/routes";

const Export = lazy(() => import("./ExportScreen"));
const FileImport = lazy(() => import("../import/FileImportScreen"));
const PrintCards = lazy(() => import("./PrintCardsScreen"));

export const transferRoutes: Route[] = [
  { pattern: "/imports/*", tab: "Learn", screen: (id) => <FileImport id={id} /> },
  { pattern: "/export", tab: "Learn", screen: () => <Export /> },
  { pattern: "/stacks/*/export", tab: "Learn", screen: (id) => <Export stack={id} /> },
  { pattern: "/stacks/*/print", tab: "Learn", screen: (id) => <PrintCards id={id} /> },
];
