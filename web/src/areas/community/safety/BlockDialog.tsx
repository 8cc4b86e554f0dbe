import type { ReactElement } from "react";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Confirm } from "../../../ui/Dialog";
import { report } from "../../../ui/report";
import type { Person } from "../people/Avatar";

interface Props {
  person: Pick<Person, "id" | "name">;
  onClose: () => void;
  onBlocked?: () => void;
}

export function BlockDialog({ person: { id, name }, onClose, onBlocked }: Props): ReactElement {
  function block(): void {
    onClose();
    void report(
      request("PUT /api/v1/blocks/:id", undefined, { id }).then(onBlocked),
      t("Blocked. You can undo this under Friends, People."),
    );
  }
  return (
    <Confirm title={t("Block {name}?", { name })} action={t("Block")} isDanger onConfirm={block} onClose={onClose}>
      {t(
        "You will not see each other’s messages, events or profiles. If one of you teaches the other, or leads a group and either is under 18, the other leaves it. They will not be told.",
      )}
    </Confirm>
  );
}
