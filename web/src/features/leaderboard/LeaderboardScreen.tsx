import { type ReactElement, useState } from "react";
import { count, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { BadgeArt } from "../badges/BadgeArt";
import { Fetched } from "../friends/Fetched";
import { FriendsFrame, NoFriends } from "../friends/FriendsFrame";
import { useRemote } from "../friends/remote";
import { ordinal, Placings } from "./Placings";

const periods = [
  ["week", t("This week")],
  ["all", t("All time")],
] as const;
const atFirst = 25;

export function LeaderboardScreen(): ReactElement {
  const [period, setPeriod] = useState(location.hash === "#all" ? "all" : "week");
  const [isWhole, setWhole] = useState(false);
  const board = useRemote("GET /api/v1/leaderboard", { query: { period } });

  function choose(next: string): void {
    history.replaceState(null, "", `#${next}`);
    setPeriod(next);
  }

  return (
    <FriendsFrame part={t("Leaderboard")}>
      <fieldset className="friends-switch" aria-label={t("Period")}>
        {periods.map(([value, label]) => (
          <button key={value} type="button" aria-pressed={value === period} onClick={() => choose(value)}>
            {label}
          </button>
        ))}
      </fieldset>
      <Fetched from={board}>
        {({ placings, daysLeftInWeek }) => {
          const own = placings.find((each) => each.isYou);
          const shown = placings.filter((each, index) => isWhole || index < atFirst || each.isYou);
          const timeLeft = daysLeftInWeek === 1 ? t("Today is the last day") : `${count(daysLeftInWeek, "day")} to go`;
          return (
            <>
              {own && placings.length > 1 && (
                <div className="panel hero pictured">
                  <BadgeArt badge="champion" />
                  <div className="grow">
                    <h2>
                      {own.points > 0 ? `You are ${ordinal(own.rank)} of ${placings.length}` : t("Study to get going")}
                    </h2>
                    <p className="soft">
                      {period === "week" ? `${timeLeft}. The winner gets a badge.` : t("Every point since you began.")}
                    </p>
                  </div>
                </div>
              )}
              <Placings placings={shown} />
              {shown.length < placings.length && <Button onClick={() => setWhole(true)}>{t("Show everyone")}</Button>}
              {placings.length === 1 && (
                <NoFriends text={t("Add a friend, and see who earns the most points each week.")} />
              )}
            </>
          );
        }}
      </Fetched>
    </FriendsFrame>
  );
}
