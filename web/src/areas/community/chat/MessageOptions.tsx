import { type ReactElement, useState } from "react";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { report } from "../../../ui/report";
import { BlockDialog } from "../safety/BlockDialog";
import { ReportDialog } from "../safety/ReportButton";
import type { Message } from "./outbox";

interface Props {
  message: Message;
  isOwn: boolean;
  moderates: boolean;
  onChange: () => void;
  onClose: () => void;
}

export function MessageOptions({ message: { id, author }, isOwn, moderates, onChange, onClose }: Props): ReactElement {
  const [step, setStep] = useState<"delete" | "report" | "block" | null>(isOwn ? "delete" : null);
  const { person } = author;

  function remove(): void {
    onClose();
    void report(request("DELETE /api/v1/messages/:id", undefined, { id }).then(onChange));
  }

  if (step === "report") return <ReportDialog kind="message" id={id} name={person.name} onClose={onClose} />;
  if (step === "block") return <BlockDialog person={person} onClose={onClose} />;
  if (step === "delete") {
    return (
      <Confirm title={t("Delete this message?")} action={t("Delete")} isDanger onConfirm={remove} onClose={onClose}>
        {t("It will go for everyone.")}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("Message from {name}", { name: person.name })} onClose={onClose}>
      <Button icon="flag" onClick={() => setStep("report")}>
        {t("Report|verb: tell a moderator")}
      </Button>
      <Button icon="shield" onClick={() => setStep("block")}>
        {t("Block {name}", { name: person.name })}
      </Button>
      {moderates && (
        <Button icon="trash" look="bad" onClick={() => setStep("delete")}>
          {t("Delete for everyone")}
        </Button>
      )}
    </Dialog>
  );
}
