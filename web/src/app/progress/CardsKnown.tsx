import { type ReactElement, useState } from "react";
import { StackCover } from "../../areas/cards/stacks/StackCover";
import { barSummary } from "../../areas/cards/stacks/standing";
import type { Stack } from "../../rules/study";
import { joined, plural, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Row } from "../../ui/Row";

const mostShown = 5;

/** Each stack as a bar that darkens as its cards are better known. */
export function CardsKnown({ stacks }: { stacks: Stack[] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? stacks : stacks.slice(0, mostShown);
  return (
    <>
      <ul className="rows">
        {shown.map((stack) => (
          <Row
            key={stack.id}
            to={`/stacks/${stack.id}`}
            cover={<StackCover stack={stack} />}
            title={stack.title}
            detail={
              <>
                {joined(
                  plural(stack.cards, "{done} of {n} card begun", "{done} of {n} cards begun", {
                    done: stack.cards - stack.notStarted,
                  }),
                  stack.shaky > 0 && t("{n} to go over", { n: stack.shaky }),
                )}
                <Depths stack={stack} />
              </>
            }
          />
        ))}
      </ul>
      <p className="soft small">
        {t("A bar fills as you begin cards, and gets stronger as you remember them longer.")}
      </p>
      <div className="buttons">
        {shown.length < stacks.length && (
          <Button icon="down" onClick={() => setShowsAll(true)}>
            {plural(stacks.length - shown.length, "Show {n} more", "Show {n} more")}
          </Button>
        )}
        <ButtonLink to="/statistics" icon="chart">
          {t("Statistics")}
        </ButtonLink>
      </div>
    </>
  );
}

function Depths({ stack }: { stack: Stack }): ReactElement {
  const counts = stack.plan.scheduler === "leitner" ? stack.levels : stack.stages;
  // Cards that are not begun are counted in the first.
  const parts = counts
    .map((cards, bar) => ({ bar, cards: bar === 0 ? cards - stack.notStarted : cards }))
    .filter(({ cards }) => cards > 0)
    .reverse();
  const summary = parts.map(({ bar, cards }) => barSummary(stack, bar, cards)).join(", ");
  return (
    <span className="depths" role="img" aria-label={summary || t("Not begun")}>
      {parts.map(({ bar, cards }) => (
        <span
          key={bar}
          style={{ width: `${(100 * cards) / stack.cards}%`, opacity: 0.35 + (0.65 * bar) / (counts.length - 1) }}
        />
      ))}
    </span>
  );
}
