import { useEffect, useMemo, useState } from "react";
import { account } from "../../../device/account";
import { edition } from "../../../device/studyData";
import type { Earned, Standing } from "../../../rules/rewards";
import { useCell } from "../../../ui/cell";
import { askRewards } from "./parts";
import { deedTime, learnersCopy, neededSince, useStanding } from "./useRewards";

/** What an ending counts from. */
interface Sitting {
  since: number;
  standing: Standing | null;
}

interface Shown extends Sitting {
  path: string;
  until: number;
}

let hasShownOne = false;

function earnedIn(sitting: Sitting, latest: Standing | null): Earned {
  const { since, standing } = sitting;
  const later = standing && latest && latest.asOf > standing.asOf ? latest : null;
  return askRewards("earned", { since, standing, later }, neededSince(standing));
}

/** A sitting runs from the last ending, so one ending covers a whole run of tasks. A reload shows the same one again. */
function sittingAfter(last: Shown | null, standing: Standing | null): Sitting {
  const next = { since: last?.until ?? 0, standing };
  const isReload = !hasShownOne && last?.path === location.pathname && !earnedIn(next, null).hasDeeds;
  return isReload && deedTime() - last.until < 10 * 60_000 ? last : next;
}

/** What has been earned since the last ending. The device reckons it at once, and the server's word follows. */
export function useEarned(): Earned {
  const owner = useCell(account)?.id;
  const latest = useStanding();
  const [sitting] = useState(() => sittingAfter(learnersCopy<Shown>("ending", owner).read(), latest));
  const changes = useCell(edition);
  useEffect(() => {
    // A run passes through the ending of each of its tasks without drawing it, and that must use nothing up.
    const frame = requestAnimationFrame(() => {
      hasShownOne = true;
      learnersCopy<Shown>("ending", owner).write({ ...sitting, path: location.pathname, until: deedTime() });
    });
    return () => cancelAnimationFrame(frame);
  }, [owner, sitting, changes]);
  return useMemo(() => earnedIn(sitting, latest), [sitting, latest, changes]);
}
