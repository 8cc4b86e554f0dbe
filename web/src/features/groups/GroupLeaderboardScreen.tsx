import type { ReactElement } from "react";
import { count, t } from "../../text/words";
import { Note } from "../../ui/Note";
import { Fetched } from "../friends/Fetched";
import { useRemote } from "../friends/remote";
import { Placings } from "../leaderboard/Placings";
import { WithGroup } from "./WithGroup";

export function GroupLeaderboardScreen({ id }: { id: string }): ReactElement {
  return (
    <WithGroup id={id} title={t("Leaderboard")}>
      {({ details }) =>
        details?.hasLeaderboard ? <Board id={id} /> : <Note>{t("The leaderboard is turned off.")}</Note>
      }
    </WithGroup>
  );
}

function Board({ id }: { id: string }): ReactElement {
  const board = useRemote("GET /api/v1/groups/:id/leaderboard", { id });
  return (
    <Fetched from={board}>
      {({ placings, daysLeftInWeek }) => (
        <div className="pile">
          <p className="soft">
            Points earned this week.{" "}
            {daysLeftInWeek === 1 ? t("Today is the last day") : `${count(daysLeftInWeek, "day")} to go`}.
          </p>
          <Placings placings={placings.map((each) => ({ ...each, ...each.who }))} />
        </div>
      )}
    </Fetched>
  );
}
