// Loads the module of Sources/SwotRules/Cards/Tables/TableCalls.swift.
import address from "wasm/tables.wasm";
import { RulesModule, resource } from "./module";
import type { TableCalls } from "./types";

export type {
  CardPreview as Preview,
  Doubt,
  FoundCard,
  ImportChoices as Choices,
  TableChoices,
  TableLayout,
} from "./types";

export type TableReader = RulesModule<TableCalls>;

export const useTableReader = resource(() => RulesModule.load<TableCalls>(address));
