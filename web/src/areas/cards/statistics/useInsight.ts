import { ask } from "../../../device/studyData";
import { type InsightCalls, loadInsight } from "../../../rules/insight";
import { resource } from "../../../rules/module";

type Insight = <Name extends keyof InsightCalls>(name: Name, stack?: string) => InsightCalls[Name]["result"];

/** Asks about one stack, or all of them. Each question goes through the whole history, so keep its answer. */
export const useInsight = resource(async (): Promise<Insight> => {
  const rules = await loadInsight();
  return (name, stack) => rules.call(name, {}, new TextEncoder().encode(ask("studyRecord", { stack }))).result;
});
