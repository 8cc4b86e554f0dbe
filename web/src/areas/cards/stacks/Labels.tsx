import type { ReactElement } from "react";
import { t } from "../../../text/words";

/** A stack's tags, and whatever else is shown among them. */
export function Labels({ labels }: { labels: string[] }): ReactElement | null {
  if (labels.length === 0) return null;
  return (
    <ul className="chips" aria-label={t("Tags")}>
      {[...new Set(labels)].map((label) => (
        <li key={label} className="chip" dir="auto">
          {label}
        </li>
      ))}
    </ul>
  );
}
