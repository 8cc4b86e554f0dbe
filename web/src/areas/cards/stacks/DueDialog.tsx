import { type ReactElement, useState } from "react";
import { t } from "../../../text/words";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";

interface Props {
  onChoose: (days: number) => void | Promise<void>;
  onClose: () => void;
}

export function DueDialog({ onChoose, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState("1");
  const isNumber = /^\d{1,5}$/.test(typed.trim());
  return (
    <Dialog title={t("Set the due date")} onClose={onClose}>
      <Form action={t("Set the date")} disabled={!isNumber} onSubmit={() => onChoose(Number(typed))}>
        <TextField
          label={t("Days from today")}
          hint={t("0 is today, and 1 is tomorrow.")}
          inputMode="numeric"
          autoFocus
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Dialog>
  );
}
