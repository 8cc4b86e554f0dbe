import { type ReactElement, useState } from "react";
import { Button } from "../../ui/Button";
import { count } from "../../ui/words";
import { BadgeArt } from "../badges/BadgeArt";
import { Fetched } from "../friends/Fetched";
import { FriendsFrame, NoFriends } from "../friends/FriendsFrame";
import { useRemote } from "../friends/remote";
import { ordinal, Placings } from "./Placings";

const periods = [
  ["week", "This week"],
  ["all", "All time"],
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
    <FriendsFrame part="Leaderboard">
      <fieldset className="friends-switch" aria-label="Period">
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
          const timeLeft = daysLeftInWeek === 1 ? "Today is the last day" : `${count(daysLeftInWeek, "day")} to go`;
          return (
            <>
              {own && placings.length > 1 && (
                <div className="panel hero pictured">
                  <BadgeArt badge="champion" />
                  <div className="grow">
                    <h2>
                      {own.points > 0 ? `You are ${ordinal(own.rank)} of ${placings.length}` : "Study to get going"}
                    </h2>
                    <p className="soft">
                      {period === "week" ? `${timeLeft}. The winner gets a badge.` : "Every point since you began."}
                    </p>
                  </div>
                </div>
              )}
              <Placings placings={shown} />
              {shown.length < placings.length && <Button onClick={() => setWhole(true)}>Show everyone</Button>}
              {placings.length === 1 && <NoFriends text="Add a friend, and see who earns the most points each week." />}
            </>
          );
        }}
      </Fetched>
    </FriendsFrame>
  );
}
