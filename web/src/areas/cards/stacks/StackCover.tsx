import type { ReactElement } from "react";
import type { Languages } from "../../../rules/study";
import type { IconName } from "../../../ui/Icon";
import { Cover } from "../../../ui/Row";

const drawings: [RegExp, IconName][] = [
  [/math|times table|fraction|algebra|number/, "sums"],
  [/science|chemi|physic|biolog|element/, "flask"],
  [/geograph|capital|countr/, "globe"],
  [/histor|king|queen/, "castle"],
  [/music/, "music"],
  [/french|spanish|german|latin|japanese|chinese|arabic|language/, "speech"],
  [/english|spelling|vocab|words/, "book"],
];

type Covered = Languages & { title: string; tags: string[] };

/** A drawing for the stack's subject, as far as its title, tags and languages tell, and a tint. */
export function coverOf(stack: Covered): { icon: IconName; tint: number } {
  const words = [stack.title, ...stack.tags].join(" ").toLowerCase();
  const found = drawings.find(([pattern]) => pattern.test(words))?.[1];
  const tint = [...stack.title].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % 6;
  return { icon: found ?? (stack.frontLanguage !== stack.backLanguage ? "speech" : "cards"), tint };
}

export function StackCover({ stack }: { stack: Covered }): ReactElement {
  return <Cover {...coverOf(stack)} />;
}
