import type { ReactElement } from "react";
import { Loading } from "./Loading";
import { Note } from "./Note";
import type { Fetched } from "./useFetched";

/** Says that something is on its way from the server, or why it has not come. */
export function Waiting({ on }: { on: Fetched<unknown> }): ReactElement | null {
  if (!on.problem) return on.value === null ? <Loading /> : null;
  return (
    <Note tone="bad">
      {on.problem}{" "}
      <button type="button" className="link" onClick={on.reload}>
        Try again
      </button>
    </Note>
  );
}
