import type { ReactElement } from "react";
import type { IconName } from "./Icon";
import { optional } from "./optional";
import type { SceneName } from "./scenes";

const Illustration = optional(() => import("./Illustration"));

/** An illustration, which is fetched when it is first shown. Its room is kept meanwhile. */
export function Scene({ of }: { of: SceneName | IconName }): ReactElement {
  return (
    <span className="scene">
      <Illustration of={of} />
    </span>
  );
}
