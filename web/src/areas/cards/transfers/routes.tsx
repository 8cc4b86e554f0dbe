import { lazy } from "react";
import type { Route } from "../../../app/routes";

const Export = lazy(() => import("./ExportScreen"));
const FileImport = lazy(() => import("../import/FileImportScreen"));
const PrintCards = lazy(() => import("./PrintCardsScreen"));

export const transferRoutes: Route[] = [
  { pattern: "/imports/*", tab: "learn", screen: (id) => <FileImport id={id} /> },
  { pattern: "/export", tab: "learn", screen: () => <Export /> },
  { pattern: "/stacks/*/export", tab: "learn", screen: (id) => <Export stack={id} /> },
  { pattern: "/stacks/*/print", tab: "learn", screen: (id) => <PrintCards id={id} /> },
];
