// Loads the module of Sources/SwotRules/Community/Rewards/RewardCalls.swift.
import address from "wasm/rewards.wasm";
import { RulesModule } from "./module";
import type { RewardCalls } from "./types";

export type { DayMark, EarnedView as Earned, Goal, Idea, RewardCalls, RewardsView as Rewards, Standing } from "./types";

export const loadRewards = (): Promise<RulesModule<RewardCalls>> => RulesModule.load(address);
