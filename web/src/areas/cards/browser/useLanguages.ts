import { useAnswer } from "../../../device/studyData";
import type { Card, Languages } from "../../../rules/study";

/** For lists whose cards come from several stacks. */
export function useLanguages(): (card: Card) => Languages {
  const stacks = useAnswer("stacks", {});
  return (card) => stacks.find(({ id }) => id === card.stack) ?? { frontLanguage: "", backLanguage: "" };
}
