import { lazy, type ReactElement, Suspense } from "react";
import { account } from "../../device/account";
import { useCell } from "../../device/cell";

// Today must still open when this part cannot be fetched.
const TodayPanels = lazy(() => import("./TodayPanels").catch(() => ({ default: (): ReactElement | null => null })));

export function FriendsToday(): ReactElement | null {
  return (
    useCell(account) && (
      <Suspense>
        <TodayPanels />
      </Suspense>
    )
  );
}
