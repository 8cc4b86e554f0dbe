import { useAnswer } from "../../../device/studyData";
import { useCourseRules } from "../../../rules/courses";
import { resource } from "../../../rules/module";
import { fetchStarters, fetchWordStacks, type Starter } from "./starters";

/** `reason` says why it suits the learner, if it does. `copy` is the id of their own, if they have one. */
export type RankedStarter = Starter & { reason: string; copy?: string };

const useFile = resource(fetchStarters);
const useWordFile = resource(fetchWordStacks);

/** Every starter, the most suitable first. It suspends until they are here. */
export function useStarters(): RankedStarter[] {
  const items = useFile();
  const { survey } = useAnswer("courseProgress", {});
  const own = useAnswer("stacks", {});
  const ranked = useCourseRules().call("rank", { items, survey }).result as RankedStarter[];
  return ranked.map((each) => ({ ...each, copy: own.find(({ starter }) => starter === each.starter)?.id }));
}

/** The stacks of the taught vocabulary, easiest first. It suspends until they are here. */
export function useWordStacks(): RankedStarter[] {
  const items = useWordFile();
  const own = useAnswer("stacks", {});
  return items.map((each) => ({ ...each, reason: "", copy: own.find(({ starter }) => starter === each.starter)?.id }));
}
