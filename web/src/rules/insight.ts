// Loads the module of Sources/SwotRules/Cards/Insight/InsightCalls.swift.
import address from "wasm/insight.wasm";
import { RulesModule, resource } from "./module";
import type { InsightCalls } from "./types";

export type {
  ExamOutlookView as ExamOutlook,
  FitView as Fit,
  InsightCalls,
  StatisticsView as Statistics,
} from "./types";

export const loadInsight = (): Promise<RulesModule<InsightCalls>> => RulesModule.load(address);

export const useInsightRules = resource(loadInsight);
