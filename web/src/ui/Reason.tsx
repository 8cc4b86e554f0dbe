import type { ReactElement } from "react";
import { said } from "../text/said";
import { Icon } from "./Icon";

/** Why something is recommended. */
export function Reason({ text }: { text: string }): ReactElement {
  return (
    <span className="reason small">
      <Icon name="heart" /> {said(text)}
    </span>
  );
}
