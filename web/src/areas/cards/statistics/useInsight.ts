import { useCallback } from "react";
import { ask } from "../../../device/studyData";
import { type InsightCalls, useInsightRules } from "../../../rules/insight";

type History = "statistics" | "examOutlook" | "fitReadiness" | "fit";
type Insight = <Name extends History>(name: Name, stack?: string) => InsightCalls[Name]["result"];

/** Asks about one stack, or all of them. Each question goes through the whole history, so keep its answer. */
export function useInsight(): Insight {
  const rules = useInsightRules();
  return useCallback<Insight>(
    (name, stack) =>
      rules.call<History>(name, {}, new TextEncoder().encode(ask("studyRecord", { stack }))).result as never,
    [rules],
  );
}
