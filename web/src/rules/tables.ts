// The calls of Sources/SwotRules/Tables/TableDesk.swift.
import address from "wasm/tables.wasm";
import { type Call, RulesModule, resource } from "./module";
import type { CardText } from "./study";

export interface Columns {
  front: number;
  back: number;
  tags: number | null;
}

/** What the learner has chosen. The rest is detected. */
export interface TableChoices {
  separator?: string;
  hasHeadings?: boolean;
  columns?: Columns;
  skipDuplicates: boolean;
  skipFaults?: boolean;
}

export interface PreviewRow extends CardText {
  row: number;
  duplicate: boolean;
}

export interface Preview {
  separator: string;
  hasHeadings: boolean;
  available: { index: number; heading: string; example: string }[];
  columns: Columns;
  count: number;
  rows: PreviewRow[];
  rowCount: number;
  duplicates: PreviewRow[];
  duplicateCount: number;
  faults: string[];
  faultCount: number;
  warnings: string[];
}

interface TableCalls {
  fileKind: Call<{ name: string }, "table" | "ankiText" | "packed">;
  checkTableSize: Call<{ bytes: number }, null>;
  previewTable: Call<TableChoices & { existing: CardText[] }, Preview>;
  readTable: Call<TableChoices & { existing: CardText[] }, CardText[]>;
}

export type TableReader = RulesModule<TableCalls>;

export const useTableReader = resource(() => RulesModule.load<TableCalls>(address));
