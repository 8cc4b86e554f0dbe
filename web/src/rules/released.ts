// Loads Sources/ReleasedQuestions, which writes out the questions of papers that cited them only by seed.
// The service worker does not keep it, so only a device with such a paper ever fetches it.
import address from "wasm/released.wasm";
import { type Call, RulesModule } from "./module";
import type { AskedPaper, Attempt, NewPaper, QuestionRef } from "./types";

type Calls = { reply: Call<object, unknown> };

let loaded: RulesModule<Calls> | undefined;

async function reply(lines: string[]): Promise<unknown> {
  loaded ??= await RulesModule.load<Calls>(address);
  return loaded.call("reply", {}, new TextEncoder().encode(lines.join("\n"))).result;
}

export async function releasedQuestions(refs: QuestionRef[]): Promise<AskedPaper> {
  const lines = refs.map(({ type, seed, difficulty, key }) => [type, seed, difficulty, key].join(" "));
  return { questions: (await reply(["questions", ...lines])) as AskedPaper["questions"], examples: [] };
}

type Printed = Pick<Attempt, "paper" | "title" | "sections"> & Pick<AskedPaper, "questions"> & { refs: QuestionRef[] };

/** The paper that an address with a seed printed, if it printed one. */
export async function releasedPrint(paper: string, query: URLSearchParams): Promise<NewPaper | null> {
  const numbers = ["seed", "count", "minutes"].map((name) => String(Math.trunc(Number(query.get(name))) || 0));
  const printed = (await reply(["printed", paper, ...numbers, query.get("topics") ?? ""])) as Printed | null;
  if (!printed) return null;
  const { refs, questions, ...heading } = printed;
  const unbegun = { given: refs.map(() => null), flagged: [], section: 0, begunAt: null, place: 0, secondsSpent: 0 };
  return { attempt: { ...heading, ...unbegun, questions: refs }, asked: { questions, examples: [] } };
}
