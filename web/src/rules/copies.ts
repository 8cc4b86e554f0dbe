// The calls of Sources/SwotRules/Copies/Adoption.swift.
import address from "wasm/copies.wasm";
import { type Call, RulesModule } from "./module";

interface CopyCalls {
  begin: Call<{ live: string[]; deleted: string[]; keeper: string | null }, null>;
  rename: Call<{ events: object[] }, object[]>;
}

export function loadCopier(): Promise<RulesModule<CopyCalls>> {
  return RulesModule.load<CopyCalls>(address);
}
