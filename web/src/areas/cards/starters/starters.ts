import { askToKeepStorage } from "../../../device/offline";
import { act } from "../../../device/studyData";
import type { Languages } from "../../../rules/study";
import { fetchFile } from "../../../ui/fetchFile";

/** An entry of content/stacks.json. */
export interface Starter extends Languages {
  starter: string;
  title: string;
  description: string;
  tags: string[];
  topic: string;
  cards: Record<string, string>;
}

export async function fetchStarters(): Promise<Starter[]> {
  return (await fetchFile("/content/stacks.json")).json();
}

/** The taught vocabulary. It is large, so it is kept apart from the starters that Today suggests. */
export async function fetchWordStacks(): Promise<Starter[]> {
  return (await fetchFile("/content/word-stacks.json")).json();
}

/** Gives the id of the learner's copy. */
export function addStarter({ cards, ...fields }: Starter): string {
  const texts = Object.entries(cards).map(([front, back]) => ({ front, back, tags: [] }));
  const id = act("addStack", { ...fields, cards: texts });
  askToKeepStorage();
  return id;
}
