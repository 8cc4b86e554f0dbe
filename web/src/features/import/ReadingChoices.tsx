import { type ReactElement, type ReactNode, useState } from "react";
import type { Choices, Preview, TableChoices, TableLayout } from "../../rules/tables";
import { t } from "../../text/words";
import { SelectField, TextField, Tick } from "../../ui/Field";
import { encodings } from "../../ui/readText";

export interface ReadingProps {
  preview: Preview | null;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  /** What there is to choose about: pasted text has no encoding, and a workbook has only its sheets. */
  source: "pasted" | "text" | "encoded" | "packed";
}

const formats: [string, string][] = [
  ["table", t("One card on each row")],
  ["labelled", t("Q: and A: lines")],
  ["notes", t("Obsidian notes")],
  ["markdownTable", t("Markdown table")],
  ["list", t("Markdown list")],
  ["headings", t("A heading for each front")],
  ["paragraphs", t("A paragraph for each card")],
];

const separators: [string, string][] = [
  ["tab", t("Tab|the character")],
  ["comma", t("Comma")],
  ["semicolon", t("Semicolon")],
  ["bar", t("Bar {sign}|the upright line", { sign: "|" })],
  ["dash", t("Dash -")],
  ["equals", t("Equals =")],
  ["colon", t("Colon :")],
];

/** The separators that the rules name, but that are seldom chosen. */
const marks: Record<string, string> = {
  commaWithoutSpace: ",",
  enDash: "–",
  emDash: "—",
  hyphen: "-",
  spaces: "  ",
  semicolon: ";",
};

export function forTable(choices: Choices, place: number, change: TableChoices): Partial<Choices> {
  const tables = Array.from(
    { length: Math.max(place + 1, choices.tables?.length ?? 0) },
    (_, other) => choices.tables?.[other] ?? {},
  );
  return { tables: tables.map((table, other) => (other === place ? { ...table, ...change } : table)) };
}

/** Each thing that was decided about a file, for the learner to change. */
export function ReadingChoices(props: ReadingProps): ReactElement | null {
  const { preview, choices, choose, source } = props;
  const tables = preview?.tables ?? [];
  const isText = source === "pasted" || source === "text";
  if (source === "packed" && tables.length === 0) return null;
  const format = choices.format ?? preview?.format ?? "table";
  const isInDoubt =
    !preview || preview.faultCount + preview.doubts.length > 0 || tables.some(({ available }) => available.length > 2);
  return (
    <Choosing isNeeded={isInDoubt}>
      {source !== "packed" && (
        <div className="pair">
          {isText && (
            <SelectField
              label={t("Format|of a file")}
              options={formats}
              value={format}
              onChange={(format) => choose({ format, tables: [], separator: undefined, cardSeparator: undefined })}
            />
          )}
          {source !== "pasted" && (
            <SelectField
              label={t("Encoding")}
              options={encodings}
              value={choices.encoding?.toLowerCase() ?? ""}
              onChange={(encoding) => choose({ encoding: encoding || undefined })}
            />
          )}
          {isText && ["table", "list"].includes(format) && <Separators {...props} />}
        </div>
      )}
      {tables.map((table, place) => (
        <Sheet
          key={place}
          table={table}
          isOneOfSeveral={tables.length > 1}
          isLeftOut={choices.tables?.[place]?.leftOut ?? false}
          choose={(change) => choose(forTable(choices, place, change))}
        />
      ))}
    </Choosing>
  );
}

/** Once open it stays so, lest it close under the hand that has just mended something. */
function Choosing({ isNeeded, children }: { isNeeded: boolean; children: ReactNode }): ReactElement {
  const [wasNeeded, setNeeded] = useState(isNeeded);
  if (isNeeded && !wasNeeded) setNeeded(true);
  return (
    <details open={wasNeeded || undefined}>
      <summary>{t("Change how it is read")}</summary>
      <div className="pile">{children}</div>
    </details>
  );
}

function Separators({ preview, choices, choose }: ReadingProps): ReactElement {
  const [wantsOther, setOther] = useState(false);
  const separator = choices.separator ?? preview?.separator ?? "comma";
  const isOther = wantsOther || !separators.some(([name]) => name === separator);
  const between = choices.cardSeparator ?? preview?.cardSeparator ?? "";
  return (
    <>
      <SelectField
        label={t("Between the columns")}
        options={[...separators, ["", t("Something else")]]}
        value={isOther ? "" : separator}
        onChange={(chosen) => {
          setOther(!chosen);
          if (chosen) choose({ separator: chosen, tables: [] });
        }}
      />
      {isOther && (
        <TextField
          label={t("The mark between the columns")}
          value={wantsOther ? (choices.separator ?? "") : (marks[separator] ?? separator)}
          onChange={(mark) => {
            setOther(true);
            choose({ separator: mark || undefined, tables: [] });
          }}
        />
      )}
      <TextField
        label={t("Between the cards")}
        placeholder={t("A new line")}
        value={between === "\\n" ? "" : (marks[between] ?? between)}
        onChange={(mark) => choose({ cardSeparator: mark || "\\n", tables: [] })}
      />
    </>
  );
}

interface SheetProps {
  table: TableLayout;
  isOneOfSeveral: boolean;
  isLeftOut: boolean;
  choose: (change: TableChoices) => void;
}

function Sheet({ table, isOneOfSeveral, isLeftOut, choose }: SheetProps): ReactElement | null {
  // A sheet that is no table has nothing to choose.
  if (table.leftOut && !isLeftOut) return null;
  const columns = table.available.map(({ index, heading, example }): [string, string] => [
    String(index),
    `${index + 1}: ${(heading || example).slice(0, 30)}`,
  ]);
  const column = (label: string, part: "front" | "back" | "tags" | "stack"): ReactElement => (
    <SelectField
      label={label}
      options={part === "tags" || part === "stack" ? [["-1", t("None")], ...columns] : columns}
      value={String(table[part])}
      onChange={(index) => choose({ [part]: Number(index) })}
    />
  );
  return (
    <>
      {isOneOfSeveral && table.name && (
        <Tick
          label={t("Import the sheet “{name}”", { name: table.name })}
          value={!isLeftOut}
          onChange={(isIn) => choose({ leftOut: !isIn })}
        />
      )}
      {!table.leftOut && (
        <div className="pair">
          <SelectField
            label={t("Row of headings")}
            options={[
              ["0", t("None")],
              ...table.top.map(({ row, text }): [string, string] => [String(row), `${row}: ${text}`]),
            ]}
            value={String(table.headingRow)}
            onChange={(row) => choose({ headingRow: Number(row) })}
          />
          {column(t("Front column"), "front")}
          {column(t("Back column"), "back")}
          {columns.length > 2 && column(t("Tags column"), "tags")}
          {columns.length > 2 && column(t("Stack column"), "stack")}
        </div>
      )}
      {typeof table.joinsLines === "boolean" && (
        <Tick
          label={t("A line with no separator carries on the card above")}
          value={table.joinsLines}
          onChange={(joinsLines) => choose({ joinsLines })}
        />
      )}
    </>
  );
}
