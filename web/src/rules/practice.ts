// Loads the module of Sources/SwotRules/Practice/Papers/PracticeCalls.swift.
import address from "wasm/practice.wasm";
import { fetchFile } from "../ui/fetchFile";
import { RulesModule, resource } from "./module";
import type { PracticeCalls } from "./types";

export type {
  Attempt,
  AttemptStep as Step,
  Catalogue,
  CatalogueTopic as Topic,
  PaperChoice,
  ProgressReport as Report,
  ProgressReportTally as Tally,
} from "./types";

/** The files of content/questions. scripts/build-web fills it in. */
declare const WORD_LISTS: string[];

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
