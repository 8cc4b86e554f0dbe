// The calls of Sources/SwotRules/Tables/TableDesk.swift.
import address from "wasm/tables.wasm";
import { type Call, RulesModule, resource } from "./module";
import type { CardText } from "./study";

/** Columns are counted from 0, and -1 is none. */
export interface TableChoices {
  headingRow?: number;
  front?: number;
  back?: number;
  tags?: number;
  stack?: number;
  joinsLines?: boolean | null;
  leftOut?: boolean;
}

/** What the learner has chosen. The rest is worked out. */
export interface Choices {
  format?: string;
  encoding?: string;
  separator?: string;
  cardSeparator?: string;
  tables?: TableChoices[];
  skipDuplicates: boolean;
  skipFaults?: boolean;
  changes?: string;
  restoreDeleted?: boolean;
}

export interface TableLayout extends TableChoices {
  name: string;
  top: { row: number; text: string }[];
  available: { index: number; heading: string; example: string }[];
}

/** It is settled by choosing a value for `key`, in the table at that place if there is one. */
export interface Doubt {
  question: string;
  key: string;
  taken: unknown;
  other: unknown;
  table: number | null;
}

export interface FoundCard extends CardText {
  /** Empty unless the file names it. */
  stack: string;
}

export interface PreviewRow extends FoundCard {
  row: number;
  duplicate: boolean;
}

export interface Preview {
  format: string;
  separator: string | null;
  cardSeparator: string | null;
  tables: TableLayout[];
  count: number;
  stackCount: number;
  rows: PreviewRow[];
  rowCount: number;
  duplicates: PreviewRow[];
  duplicateCount: number;
  faults: string[];
  faultCount: number;
  warnings: string[];
  doubts: Doubt[];
}

interface TableCalls {
  fileKind: Call<{ name: string }, "table" | "ankiText" | "packed">;
  checkTableSize: Call<{ bytes: number }, null>;
  previewTable: Call<Choices & { existing: CardText[] }, Preview>;
  readTable: Call<Choices & { existing: CardText[] }, FoundCard[]>;
}

export type TableReader = RulesModule<TableCalls>;

export const useTableReader = resource(() => RulesModule.load<TableCalls>(address));
