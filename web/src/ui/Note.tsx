import type { ReactElement, ReactNode } from "react";
import { Icon } from "./Icon";

const icons = { plain: "info", good: "tick", bad: "warning" } as const;

/** A message in the page. A bad one is announced at once. */
export function Note({ tone = "plain", children }: { tone?: keyof typeof icons; children: ReactNode }): ReactElement {
  return (
    <div className={`note ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={icons[tone]} />
      <div>{children}</div>
    </div>
  );
}
