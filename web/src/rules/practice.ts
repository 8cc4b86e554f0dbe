// Loads the module of Sources/SwotRules/Practice/Papers/PracticeCalls.swift.
import address from "wasm/practice.wasm";
import { fetchFile } from "../ui/fetchFile";
import { RulesModule, resource } from "./module";
import type { PracticeCalls } from "./types";

export type {
  AskedPaper,
  Attempt,
  AttemptStep as Step,
  Catalogue,
  CatalogueTopic as Topic,
  ExamAim,
  ExamFormat as Format,
  FormatOutline,
  Mastery,
  NewPaper,
  PaperChoice,
  PracticePlanStep as PlanStep,
  ProgressReport as Report,
  ProgressReportTally as Tally,
  PupilReport,
  PupilReportPart as SubjectReport,
} from "./types";

/** The files of content/questions, in a folder for each subject and one for the passages of English. scripts/build-web fills it in. */
declare const WORD_LISTS: string[];

export type Bank = RulesModule<PracticeCalls>;

const useModule = resource(async () => {
  const [bank, formats] = await Promise.all([
    RulesModule.load<PracticeCalls>(address),
    fetchFile("/content/exams.json").then((response) => response.json()),
  ]);
  bank.call("loadFormats", { formats });
  handOver(bank, []);
  return { bank, subjects: bank.call("catalogue", {}).result.subjects };
});

const fetched: Record<string, string> = {};
const subjectLoaders = new Map<string, () => void>();

async function wordList(name: string): Promise<[string, string]> {
  const response = await fetchFile(`/content/questions/${name}`);
  return [name, await response.text()];
}

/** Gives the module these lists, along with all that came before. */
function handOver(bank: Bank, lists: [string, string][]): void {
  Object.assign(fetched, Object.fromEntries(lists));
  bank.call("loadWords", {}, new TextEncoder().encode(JSON.stringify(fetched)));
}

function waitForLists(bank: Bank, subject: string): void {
  const names = WORD_LISTS.filter((name) => name.replace(/^passages/, "english").startsWith(`${subject}/`));
  if (names.length === 0) return;
  const wait =
    subjectLoaders.get(subject) ?? resource(async () => handOver(bank, await Promise.all(names.map(wordList))));
  subjectLoaders.set(subject, wait);
  wait();
}

/**
 * The generators, with the content that these subjects or topics need, or with all of it when none are named.
 * A component that asks for them waits, behind the screen's "Loading…", until they have come.
 */
export function useBank(choices?: string[]): Bank {
  const { bank, subjects } = useModule();
  for (const { id, topics } of subjects) {
    const isWanted = !choices || [id, ...topics.map((topic) => topic.id)].some((name) => choices.includes(name));
    if (isWanted) waitForLists(bank, id);
  }
  return bank;
}
