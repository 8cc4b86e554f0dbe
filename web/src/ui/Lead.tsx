import type { ReactElement, ReactNode } from "react";
import type { IconName } from "./Icon";
import { Scene } from "./Scene";
import type { SceneName } from "./scenes";

/** An illustration and a few words, over the one thing that a screen asks for. */
export function Lead({ of, children }: { of: SceneName | IconName; children: ReactNode }): ReactElement {
  return (
    <div className="panel empty">
      <Scene of={of} />
      <p>{children}</p>
    </div>
  );
}
