import type { ReactElement } from "react";
import { plural } from "../../../text/words";
import { useRewards } from "./useRewards";

export default function PointsSoFar(): ReactElement | null {
  const rewards = useRewards();
  return rewards && <>{plural(rewards.points, "{n} point so far", "{n} points so far")}</>;
}
