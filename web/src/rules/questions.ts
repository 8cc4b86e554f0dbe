// A question as Sources/SwotRules/Questions/QuestionView.swift hands it over.

export interface RichText {
  runs: (string | { bold: string } | { top: string; bottom: string })[];
  plain: string;
  spoken: string;
}

export interface Figure {
  /** A drawing has this, and a stored picture has `picture`. */
  svg?: string;
  picture?: string;
  description: string;
  caption?: string;
}

export interface Option {
  /** What an answer names it by. */
  value: number;
  text?: RichText;
  figure?: Figure;
}

export interface QuestionRef {
  type: string;
  seed: number;
  difficulty: "easy" | "medium" | "hard";
  key: string;
}

/** Typed text, or for each group the values that were chosen. */
export type Given = string | number[][];

export type Mark = "right" | "unsure" | "wrong";

/** An answer and its key, each in runs that the other has or lacks. */
export type Difference = Record<"given" | "key", { text: string; differs: boolean }[]>;

export interface Marking {
  mark: Mark;
  difference: Difference | null;
}

export interface Question {
  ref: QuestionRef;
  topic: string;
  prompt: RichText;
  figure: Figure | null;
  moreFigures?: Figure[];
  passage: { title: string; paragraphs: string[] } | null;
  table: RichText[][];
  format: "single" | "trueOrFalse" | "several" | "oneFromEach" | "matching" | "word" | "number";
  groups: { label: Omit<Option, "value"> | null; options: Option[] }[];
  unit: string;
  right: Given;
  /** Only the rules read this. */
  answer: unknown;
  explanation: RichText;
  tip?: RichText;
  changed?: boolean;
  /** What a tutor has ruled since setting it. */
  alsoRight?: Given[];
  isCorrected?: boolean;
  isDropped?: boolean;
}
