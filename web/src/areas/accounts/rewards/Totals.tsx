import type { ReactElement, ReactNode } from "react";
import type { Rewards } from "../../../rules/rewards";
import { count, plural, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";

interface Props {
  rewards: Rewards;
  /** The points that have just been earned, if any. They stand above the total. */
  gain?: ReactNode;
  showsBest?: boolean;
}

/** The points and the streak, side by side. */
export function Totals({ rewards, gain, showsBest = false }: Props): ReactElement {
  const { points, streak, bestStreak, hasStudiedToday } = rewards;

  function aboutStreak(): string {
    if (showsBest && bestStreak > 0) return plural(bestStreak, "Your best is {n} day", "Your best is {n} days");
    if (hasStudiedToday) return t("Today counts");
    return streak > 0 ? t("Add to it today") : t("Any answer counts");
  }

  return (
    <div className="totals">
      <p className="total">
        <Icon name="star" />
        <span>
          <strong>{gain || count(points, "point")}</strong>{" "}
          {gain ? t("{points} in all", { points }) : t("in all|under a number of points")}
        </span>
      </p>
      <p className="total flame">
        <Icon name="flame" />
        <span>
          <strong>{streak > 0 ? plural(streak, "{n}-day streak", "{n}-day streak") : t("No streak yet")}</strong>{" "}
          {aboutStreak()}
        </span>
      </p>
    </div>
  );
}
