import type { ReactElement } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Note } from "../../../ui/Note";
import { Placings } from "../leaderboard/Placings";
import { timeLeft } from "../leaderboard/timeLeft";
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
            {t("Points earned this week.")} {timeLeft(daysLeftInWeek)}
          </p>
          <Placings placings={placings.map((each) => ({ ...each, ...each.who }))} />
        </div>
      )}
    </Fetched>
  );
}
