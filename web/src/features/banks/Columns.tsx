import { type ReactElement, useState } from "react";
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
  ignored: "Not used",
  prompt: "Question",
  option: "An option",
  answer: "Answer",
  wrongOption: "A wrong option",
  optionList: "All the options",
  explanation: "Explanation",
  topic: "Topic",
  picture: "Picture",
  pictureDescription: "Picture's description",
  type: "Type of question",
  difficulty: "Difficulty",
  unit: "Unit",
  tolerance: "Tolerance",
  item: "An item to match",
  groups: "Group sizes",
  table: "A table to show",
  id: "Number or id",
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
      <summary>Choose the columns{table.name && ` of ${table.name}`}</summary>
      <div className="pile roomy">
        <div className="pair">
          {table.columns.map(
            ({ letter, heading, example }, index) =>
              example && (
                <SelectField
                  key={letter}
                  label={heading ? `${letter}: ${heading}` : `Column ${letter}`}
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
          label="Headings"
          options={[
            ["0", "There are none"],
            ...[...new Set([...rows, table.headingRow || 1])].map((row): [string, string] => [
              String(row),
              `In row ${row}`,
            ]),
          ]}
          value={String(choice.headingRow ?? table.headingRow)}
          onChange={(row) => onChange({ ...choice, headingRow: Number(row) })}
        />
        <SelectField
          label="Answers are given as"
          options={[
            ["", "Whichever fits"],
            ["letter", "The option's letter"],
            ["number", "The option's number, from 1"],
            ["numberFromZero", "The option's number, from 0"],
            ["text", "The option's text"],
          ]}
          value={choice.answers ?? ""}
          onChange={(answers) => onChange({ ...choice, answers: answers || undefined })}
        />
      </div>
    </details>
  );
}
