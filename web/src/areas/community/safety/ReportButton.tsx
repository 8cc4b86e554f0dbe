import { type ReactElement, useState } from "react";
import type { Routes } from "swot-api";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { LongField } from "../../../ui/LongField";
import { Picks } from "../../../ui/Picks";
import { toast } from "../../../ui/Toast";

type Report = Routes["POST /api/v1/reports"]["body"];

export const reasons: Record<Report["reason"], string> = {
  bullying: t("Bullying or unkind"),
  unsafe: t("Someone may be unsafe"),
  inappropriate: t("Rude or upsetting"),
  spam: t("Spam or a scam"),
  other: t("Something else"),
};

interface Props {
  kind: Report["kind"];
  id: string;
  /** Of the thing, or of a message's author. */
  name: string;
  /** Where a person was met, so that the group's leaders get the report too. */
  group?: string;
}

export function ReportButton(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="flag" onClick={() => setOpen(true)}>
        {t("Report|verb: tell a moderator")}
      </Button>
      {isOpen && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ReportDialog({ kind, id, name, group, onClose }: Props & { onClose: () => void }): ReactElement {
  const [reason, setReason] = useState<Report["reason"] | null>(null);
  const [note, setNote] = useState("");

  async function send(): Promise<void> {
    if (!reason) return;
    await request("POST /api/v1/reports", { kind, id, reason, note, group });
    onClose();
    toast(t("Thank you. Your report is sent. If you feel unsafe, tell someone you trust now."));
  }

  return (
    <Dialog title={titleOf(kind, name)} onClose={onClose}>
      <Form action={t("Send report")} disabled={!reason} onSubmit={send}>
        <Picks
          isSingle
          label={t("What is wrong?")}
          options={Object.entries(reasons)}
          value={reason ? [reason] : []}
          onChange={([chosen]) => setReason(chosen as Report["reason"])}
        />
        {/* Shown at once, it would take the focus and cover the choices with a keyboard. */}
        {reason && (
          <LongField
            label={t("Tell us more (optional)")}
            hint={t(
              "It goes to whoever runs this Swot, and to the group’s leaders if it is in a group. A report of a person takes their last messages too. They are not told who reported.",
            )}
            value={note}
            onChange={setNote}
          />
        )}
      </Form>
    </Dialog>
  );
}

function titleOf(kind: Report["kind"], name: string): string {
  if (kind === "message") return t("Report {name}’s message", { name });
  return kind === "person" ? t("Report {name}", { name }) : t("Report “{name}”", { name });
}
