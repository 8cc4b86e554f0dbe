import type { ReactElement } from "react";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/Loading";
import { Note } from "../../ui/Note";
import type { Remote } from "./useFetched";

/** Says that something is on its way from the server, or why it has not come. */
export function Waiting({
  on,
}: {
  on: Pick<Remote<unknown>, "problem" | "reload"> & { value?: unknown };
}): ReactElement | null {
  if (!on.problem) return on.value ? null : <Loading />;
  return (
    <div className="pile">
      <Note tone={on.problem.code === "offline" ? "plain" : "bad"}>{on.problem.message}</Note>
      <Button onClick={on.reload}>{t("Try again")}</Button>
    </div>
  );
}
