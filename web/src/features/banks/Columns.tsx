import { type ReactElement, useState } from "react";
import { t } from "../../text/words";
import { SelectField } from "../../ui/Field";
import type { Preview } from "./ImportPreview";

type Table = Preview["tables"][number];
type Role = Table["columns"][number]["role"];

/** What the tutor has said about a table, where the reader's own choice was wrong. */
export interface TableChoice {
  roles?: Role[];
  headingRow?: number;
  answers?: string;
}

const roleNames: Record<Role, string> = {
  ignored: t("Not used"),
  prompt: t("Question"),
  option: t("An option"),
  answer: t("Answer"),
  wrongOption: t("A wrong option"),
  optionList: t("All the options"),
  explanation: t("Explanation"),
  topic: t("Topic"),
  picture: t("Picture"),
  pictureDescription: t("Picture's description"),
  type: t("Type of question"),
  difficulty: t("Difficulty"),
  unit: t("Unit|of measurement"),
  tolerance: t("Tolerance"),
  item: t("An item to match"),
  groups: t("Group sizes"),
  shuffle: t("Shuffle"),
  table: t("A table to show"),
  id: t("Number or id"),
};
const repeatable: Role[] = ["ignored", "option", "wrongOption", "item"];

interface Props {
  table: Table;
  choice: TableChoice;
  isOpen: boolean;
  onChange: (choice: TableChoice) => void;
}

export function Columns({ table, choice, isOpen, onChange }: Props): ReactElement {
  const [startsOpen] = useState(isOpen);
  const roles = table.columns.map(({ role }, index) => choice.roles?.[index] ?? role);
  const rows = Array.from({ length: 30 }, (_, index) => index + 1);

  function assign(column: number, role: Role): void {
    const freed = roles.map((other) => (other === role && !repeatable.includes(role) ? "ignored" : other));
    onChange({ ...choice, roles: freed.map((other, index) => (index === column ? role : other)) });
  }

  return (
    <details className="panel" open={startsOpen}>
      <summary>
        {table.name ? t("Choose the columns of {sheet}", { sheet: table.name }) : t("Choose the columns")}
      </summary>
      <div className="pile roomy">
        <div className="pair">
          {table.columns.map(
            ({ letter, heading, example }, index) =>
              example && (
                <SelectField
                  key={letter}
                  label={heading ? `${letter}: ${heading}` : t("Column {letter}", { letter })}
                  hint={<bdi>{example}</bdi>}
                  options={Object.entries(roleNames)}
                  value={roles[index] ?? "ignored"}
                  onChange={(role) => assign(index, role as Role)}
                />
              ),
          )}
        </div>
        <hr />
        <SelectField
          label={t("Headings")}
          options={[
            ["0", t("There are none")],
            ...[...new Set([...rows, table.headingRow || 1])].map((row): [string, string] => [
              String(row),
              t("In row {row}", { row }),
            ]),
          ]}
          value={String(choice.headingRow ?? table.headingRow)}
          onChange={(row) => onChange({ ...choice, headingRow: Number(row) })}
        />
        <SelectField
          label={t("Answers are given as")}
          options={[
            ["", t("Whichever fits")],
            ["letter", t("The option's letter")],
            ["number", t("The option's number, from 1")],
            ["numberFromZero", t("The option's number, from 0")],
            ["text", t("The option's text")],
          ]}
          value={choice.answers ?? ""}
          onChange={(answers) => onChange({ ...choice, answers: answers || undefined })}
        />
      </div>
    </details>
  );
}
