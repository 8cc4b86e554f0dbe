import type { ReactElement } from "react";
import type { Stack } from "../../rules/study";
import { Icon } from "../../ui/Icon";
import { count, levelName } from "../../ui/words";

interface Props {
  stack: Stack;
  chosen: number | null;
  onChoose: (level: number | null) => void;
}

/** A bar for each level. Tapping one lists only its cards. */
export function Levels({ stack, chosen, onChoose }: Props): ReactElement {
  const most = Math.max(...stack.levels, 1);
  return (
    <div className="panel pile">
      <ol className="levels" aria-label="Cards at each level">
        {stack.levels
          .map((cards, index) => ({ cards, level: index + 1 }))
          .map(({ cards, level }) => (
            <li key={level}>
              <button
                type="button"
                aria-pressed={chosen === level}
                aria-label={`${levelName(level)}: ${count(cards, "card")}`}
                onClick={() => onChoose(chosen === level ? null : level)}
              >
                <span className="level-bar">
                  {cards}
                  <span style={{ height: `${3 + (cards / most) * 64}px` }} />
                </span>
                <strong>{level === 8 ? <Icon name="star" /> : level}</strong>
              </button>
            </li>
          ))}
      </ol>
      <p className="soft small">
        A pass moves a card up a level, and a miss sends it back to 1. After level 7 it graduates.
        {stack.notStarted > 0 && ` Not started yet: ${count(stack.notStarted, "card")}.`}
      </p>
    </div>
  );
}
