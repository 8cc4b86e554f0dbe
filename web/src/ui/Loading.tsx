import type { ReactElement } from "react";
import { t } from "../text/words";

export function Loading({ text = t("Loading…") }: { text?: string }): ReactElement {
  return (
    <p className="loading" role="status">
      {text}
    </p>
  );
}
