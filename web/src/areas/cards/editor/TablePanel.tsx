import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import type { TableEdit } from "./tables";

const edits: [TableEdit, string][] = [
  ["addRow", t("Add a row")],
  ["addColumn", t("Add a column")],
  ["removeRow", t("Remove the row")],
  ["removeColumn", t("Remove the column")],
];

/** Changes the table that the caret is in. */
export function TablePanel({ onEdit }: { onEdit: (edit: TableEdit) => void }): ReactElement {
  return (
    <fieldset className="panel table-edits" aria-label={t("Table")}>
      {edits.map(([edit, name]) => (
        <Button key={edit} onMouseDown={(event) => event.preventDefault()} onClick={() => onEdit(edit)}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
