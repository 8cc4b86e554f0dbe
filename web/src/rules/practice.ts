// The calls of Sources/SwotRules/Practice/PracticeDesk.swift.
import address from "wasm/practice.wasm";
import { fetchFile } from "../ui/fetchFile";
import { type Call, RulesModule, resource } from "./module";
import type { Marked, Results } from "./progress";
import type { Given, Marking, Question, QuestionRef } from "./questions";

/** The files of content/questions. scripts/build-web fills it in. */
declare const WORD_LISTS: string[];

export interface Topic {
  id: string;
  title: string;
}

export interface PaperPlan {
  paper: string;
  title: string;
  minutes: number;
  count: number;
  sections: { title: string; minutes: number; count: number }[];
}

export interface Catalogue {
  subjects: (Topic & { topics: Topic[] })[];
  papers: PaperPlan[];
  quizLength: number;
}

export interface PaperChoice {
  paper: string;
  topics?: string[];
  count?: number;
  minutes?: number;
}

export interface Attempt {
  paper: string;
  title: string;
  sections: { title: string; seconds: number; first: number; count: number }[];
  questions: QuestionRef[];
  given: (Given | null)[];
  flagged: number[];
  section: number;
  begunAt: string | null;
  place: number;
}

export type Step =
  | { do: "begin" | "flag" | "finish" | "wait" }
  | { do: "answer"; given: Given }
  | { do: "go"; place: number };

export interface Tally extends Topic {
  right: number;
  wrong: number;
  blank: number;
  total: number;
  percent: number;
}

export interface Report {
  overall: Tally;
  message: string;
  sittings: Tally[];
  parts: Tally[];
  weakest: Tally[];
}

interface PracticeCalls {
  loadWords: Call<object, null>;
  catalogue: Call<object, Catalogue>;
  question: Call<{ ref: QuestionRef }, Question>;
  generate: Call<Omit<QuestionRef, "key">, Question>;
  nextQuestion: Call<{ choice: string; results: Results; seed: number }, Question>;
  bankQuestion: Call<{ bank: string; id: string; topic: string; question: unknown; seed: number }, Question>;
  nextInBank: Call<{ ids: string[]; results: Results; seed: number }, number | null>;
  mark: Call<{ answer: unknown; given: Given }, Marking>;
  newAttempt: Call<PaperChoice & { seed: number; extraPercent: number }, Attempt>;
  step: Call<{ attempt: Attempt; step: Step }, { attempt: Attempt; handedIn: Marked | null }>;
  secondsLeft: Call<{ attempt: Attempt }, number>;
  report: Call<{ results: Results; choice: string; papers: boolean | null }, Report>;
}

export type Bank = RulesModule<PracticeCalls>;

async function wordList(name: string): Promise<[string, string]> {
  const response = await fetchFile(`/content/questions/${name}`);
  return [name, await response.text()];
}

/** The generators. A component that asks for them waits, behind the screen's "Loading…", until they have come. */
export const useBank = resource(async (): Promise<Bank> => {
  const [bank, lists] = await Promise.all([
    RulesModule.load<PracticeCalls>(address),
    Promise.all(WORD_LISTS.map(wordList)),
  ]);
  bank.call("loadWords", {}, new TextEncoder().encode(JSON.stringify(Object.fromEntries(lists))));
  return bank;
});
