import { type ReactElement, useState } from "react";
import { account } from "../../../device/account";
import { send } from "../../../device/api";
import { t } from "../../../text/words";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Picks } from "../../../ui/Picks";
import { saveFile } from "../../../ui/saveFile";
import type { Bank } from "./bank";

interface TitleProps {
  heading: string;
  action: string;
  title?: string;
  onSubmit: (title: string) => Promise<void>;
  onClose: () => void;
}

export function TitleDialog({ heading, action, title = "", onSubmit, onClose }: TitleProps): ReactElement {
  const [typed, setTyped] = useState(title);
  return (
    <Dialog title={heading} onClose={onClose}>
      <Form action={action} onSubmit={() => onSubmit(typed)}>
        <TextField label={t("Title")} maxLength={100} value={typed} onChange={setTyped} />
      </Form>
    </Dialog>
  );
}

const exports = {
  xlsx: {
    name: t("Excel workbook"),
    ending: "xlsx",
    use: t("Edit it in any spreadsheet. Import it again, and the bank is updated."),
  },
  moodle: { name: t("Moodle XML"), ending: "xml", use: t("The best way into Moodle. Topics become categories.") },
  gift: { name: "GIFT", ending: "gift.txt", use: t("Plain text, for Moodle and the other tools that read it.") },
};

export function ExportDialog({ bank, onClose }: { bank: Bank; onClose: () => void }): ReactElement {
  const [format, setFormat] = useState<keyof typeof exports>("xlsx");

  async function download(): Promise<void> {
    const options = { account: account.get()?.id, id: bank.id, query: { format } };
    saveFile(`${bank.title}.${exports[format].ending}`, await send("GET /api/v1/banks/:id/export", undefined, options));
    onClose();
  }

  return (
    <Dialog title={t("Export")} onClose={onClose}>
      <Form action={t("Download")} onSubmit={download}>
        <Picks
          label={t("Format")}
          isSingle
          options={Object.entries(exports).map(([value, { name }]) => [value, name])}
          value={[format]}
          onChange={([chosen]) => setFormat(chosen as keyof typeof exports)}
        />
        <p className="soft">
          {exports[format].use} {t("Pictures are included.")}
        </p>
      </Form>
    </Dialog>
  );
}
