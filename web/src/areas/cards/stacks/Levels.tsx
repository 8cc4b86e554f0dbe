import type { ReactElement } from "react";
import type { Stack } from "../../../rules/study";
import { figure } from "../../../text/formats";
import { plural, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { barSummary, stageNames } from "./standing";

interface Props {
  stack: Stack;
  /** A bar's place, from 0. */
  chosen: number | null;
  onChoose: (bar: number | null) => void;
}

/** A bar for each level of the box, or each stage under FSRS. Tapping one lists only its cards. */
export function Levels({ stack, chosen, onChoose }: Props): ReactElement {
  const isBox = stack.plan.scheduler === "leitner";
  const bars = (isBox ? stack.levels : stack.stages).map((cards, bar) => ({ cards, bar }));
  const most = Math.max(...bars.map(({ cards }) => cards), 1);
  return (
    <div className="panel pile">
      <ol
        className={isBox ? "levels" : "levels stages"}
        aria-label={isBox ? t("Cards at each level") : t("Cards at each stage")}
      >
        {bars.map(({ cards, bar }) => (
          <li key={bar}>
            <button
              type="button"
              aria-pressed={chosen === bar}
              aria-label={barSummary(stack, bar, cards)}
              onClick={() => onChoose(chosen === bar ? null : bar)}
            >
              <span className="level-bar">
                {isBox && cards > 9999
                  ? t("{thousands}k|12k is 12,000", { thousands: Math.round(cards / 1000) })
                  : figure(cards, { useGrouping: !isBox })}
                <span style={{ height: `${3 + (cards / most) * 64}px` }} />
              </span>
              <strong>{!isBox ? stageNames[bar] : bar === 7 ? <Icon name="star" /> : bar + 1}</strong>
            </button>
          </li>
        ))}
      </ol>
      <p className="soft small">
        {isBox
          ? t("A pass moves a card up a level, and a miss sends it back to 1. After level 7 it graduates.")
          : t("Each card comes back just as it starts to fade. A well known one lasts three weeks or more.")}
        {isBox &&
          stack.notStarted > 0 &&
          ` ${plural(stack.notStarted, "Not started yet: {n} card.", "Not started yet: {n} cards.")}`}
        {stack.suspended > 0 && ` ${plural(stack.suspended, "Suspended: {n} card.", "Suspended: {n} cards.")}`}
      </p>
    </div>
  );
}
