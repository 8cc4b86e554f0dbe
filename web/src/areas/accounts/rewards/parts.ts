// Rewards have rules and styles of their own, which no screen waits for.
import type { ComponentType, ReactElement } from "react";
import { ask } from "../../../device/studyData";
import { loadSheet } from "../../../device/useSheet";
import type { RulesModule } from "../../../rules/module";
import { loadRewards, type RewardCalls } from "../../../rules/rewards";
import { optional } from "../../../ui/optional";
import sheet from "./rewards.lazy.css";

let loading: Promise<unknown> | undefined;
let rules: RulesModule<RewardCalls>;

/** A part of a screen that may use `askRewards`. It appears once the rules have come. */
export function rewardPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactElement {
  return optional(async () => {
    loading ??= Promise.all([loadRewards(), loadSheet(sheet)]).then(
      ([loaded]) => {
        rules = loaded;
      },
      (error) => {
        loading = undefined;
        throw error;
      },
    );
    return (await Promise.all([load(), loading]))[0];
  });
}

/** Asks about the learner's deeds. Answers to cards are left out if they came before `since`. */
export function askRewards<Name extends keyof RewardCalls>(
  name: Name,
  args: RewardCalls[Name]["args"],
  since: number,
): RewardCalls[Name]["result"] {
  return rules.call(name, args, new TextEncoder().encode(ask("deeds", { since }).packed)).result;
}
