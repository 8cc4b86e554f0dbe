// Loads the module of Sources/SwotRules/Cards/Modes/CardModuleCalls.swift.
import address from "wasm/cards.wasm";
import { RulesModule, resource } from "./module";
import type { CardCalls } from "./types";

export type {
  AskView as Ask,
  DrillMode,
  DrillMove as Move,
  DrillView as Drill,
  Face,
  MatchGamePick as Pick,
  MatchView as Match,
  TurnView as Turn,
} from "./types";

export type CardRules = RulesModule<CardCalls>;

export const useCardRules = resource(() => RulesModule.load<CardCalls>(address));
