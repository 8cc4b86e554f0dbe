import type { ReactElement } from "react";
import type { Stack } from "../../../rules/study";
import { count, joined, plural } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { fullName } from "./fullName";
import { coverOf } from "./StackCover";

/** A stack as a pile of cards under its cover. The more cards, the thicker it is. */
export function StackPile({ stack }: { stack: Stack }): ReactElement {
  const { icon, tint } = coverOf(stack);
  const counts = stack.plan.scheduler === "leitner" ? stack.levels : stack.stages;
  // The best known cards come first and darkest, so the bar fills as the stack is learnt.
  const bands = counts.map((cards, place) => ({ cards, strength: place / (counts.length - 1) })).reverse();
  return (
    <li data-tint={tint} data-thickness={[1, 20, 100].filter((least) => stack.cards > least).length}>
      <Link to={`/stacks/${stack.id}`}>
        <span className="pile-cover">
          <Icon name={icon} />
        </span>
        <bdi className="pile-title">{stack.parent ? fullName(stack) : stack.title}</bdi>{" "}
        <span className="soft small">
          {joined(
            stack.inside > 0 && count(stack.inside, "stack"),
            count(stack.cards, "card"),
            stack.notStarted > 0 && plural(stack.notStarted, "{n} new|of a stack's cards", "{n} new"),
          )}
        </span>{" "}
        {stack.left > 0 && <span className="chip">{plural(stack.left, "{n} due", "{n} due")}</span>}
        <span className="pile-bands">
          {bands.map(({ cards, strength }) => (
            <span key={strength} style={{ flexGrow: cards, opacity: strength && 0.2 + 0.8 * strength }} />
          ))}
        </span>
      </Link>
    </li>
  );
}
