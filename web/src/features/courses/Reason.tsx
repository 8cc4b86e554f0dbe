import type { ReactElement } from "react";
import { Icon } from "../../ui/Icon";

/** Why something is recommended. */
export function Reason({ text }: { text: string }): ReactElement {
  return (
    <span className="reason small">
      <Icon name="heart" /> {text}
    </span>
  );
}
