import type { ReactElement, ReactNode } from "react";
import { Fetched } from "../../../device/data/Fetched";
import type { Fetched as Data } from "../../../device/data/useFetched";

/** Draws what the server said, or why there is nothing to draw. */
export function Loaded<Value>({
  from,
  children,
}: {
  from: Data<Value>;
  children: (value: Value) => ReactNode;
}): ReactElement {
  return <Fetched from={{ ...from, refresh: from.reload }}>{children}</Fetched>;
}
