import type { ReactElement } from "react";

export function Loading({ text = "Loading…" }: { text?: string }): ReactElement {
  return (
    <p className="loading" role="status">
      {text}
    </p>
  );
}
