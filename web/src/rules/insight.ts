// The calls of Sources/SwotRules/Insight/InsightDesk.swift.
import address from "wasm/insight.wasm";
import { type Call, RulesModule } from "./module";

export interface Recalls {
  percent: number | null;
  total: number;
}

export interface Statistics {
  today: string;
  /** A Monday, from which `days` counts each day's answers. */
  firstDay: string;
  days: number[];
  daysStudied: number;
  answers: number;
  cards: number;
  started: number;
  shaky: number;
  /** The last 30 days. */
  recent: Recalls;
  months: (Recalls & { month: string })[];
  /** The cards due on each day from today. */
  forecast: number[];
  weakTags: (Recalls & { tag: string; shaky: number })[];
}

/** Scores are percentages. `recall` and `load` have a number for each day from today. */
export interface ExamOutlook {
  today: string;
  now: number;
  expected: number;
  ifStopped: number;
  recall: number[];
  load: number[];
  cardsADay: number;
  minutesADay: number;
  busiest: number;
}

export interface Fit {
  parameters: number[];
  tests: number;
  remembered: number;
  /** The percentage by which the error of the predictions falls. */
  gain: number;
  before: { expected: number; waits: number[] };
  after: { expected: number; waits: number[] };
}

export interface InsightCalls {
  statistics: Call<object, Statistics>;
  examOutlook: Call<object, ExamOutlook | null>;
  fitReadiness: Call<object, { tests: number; needed: number }>;
  fit: Call<object, Fit>;
}

export const loadInsight = (): Promise<RulesModule<InsightCalls>> => RulesModule.load(address);
