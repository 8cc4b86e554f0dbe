import type { ReactElement } from "react";
import { Confirm } from "../../ui/Dialog";
import { type Person, report, request } from "../friends/remote";

export function BlockDialog({ person: { id, name }, onClose }: { person: Person; onClose: () => void }): ReactElement {
  function block(): void {
    onClose();
    void report(
      request("PUT /api/v1/blocks/:id", undefined, { id }),
      "Blocked. You can undo this under Friends, People.",
    );
  }
  return (
    <Confirm title={`Block ${name}?`} action="Block" isDanger onConfirm={block} onClose={onClose}>
      You will not see each other’s messages, events or profiles. They will not be told.
    </Confirm>
  );
}
