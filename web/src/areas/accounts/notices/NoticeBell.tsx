import { lazy, type ReactElement, Suspense } from "react";
import { account } from "../../../device/account";
import { useCell } from "../../../ui/cell";
import { useIsWide } from "../../../ui/useIsWide";

const Bell = lazy(() => import("./Bell"));

/** On a desktop the bell is in the rail instead. */
export function NoticeBell(): ReactElement | null {
  const learner = useCell(account);
  if (useIsWide()) return null;
  return (
    learner && (
      <Suspense>
        <Bell account={learner.id} />
      </Suspense>
    )
  );
}
