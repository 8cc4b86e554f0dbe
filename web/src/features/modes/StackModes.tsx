import type { ReactElement } from "react";
import type { Stack } from "../../rules/study";
import { MediaStatus } from "../media/MediaStatus";

export default function StackModes({ stack }: { stack: Stack }): ReactElement {
  return <MediaStatus stack={stack.id} cards={stack.cards} />;
}
