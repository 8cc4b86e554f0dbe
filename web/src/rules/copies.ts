// Loads the module of Sources/SwotRules/Copies/AdoptionCalls.swift.
import address from "wasm/copies.wasm";
import { RulesModule } from "./module";
import type { AdoptionCalls } from "./types";

export function loadCopier(): Promise<RulesModule<AdoptionCalls>> {
  return RulesModule.load<AdoptionCalls>(address);
}
