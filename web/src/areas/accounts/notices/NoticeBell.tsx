import { lazy, type ReactElement, Suspense } from "react";
import { account } from "../../../device/account";
import { useCell } from "../../../ui/cell";

const Bell = lazy(() => import("./Bell"));

export function NoticeBell(): ReactElement | null {
  const learner = useCell(account);
  return (
    learner && (
      <Suspense>
        <Bell account={learner.id} />
      </Suspense>
    )
  );
}
