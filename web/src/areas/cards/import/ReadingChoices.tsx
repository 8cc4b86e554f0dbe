import type { ReactElement } from "react";
import type { Choices, Preview, TableChoices, TableLayout } from "../../../rules/tables";
import { t } from "../../../text/words";
import { SelectField, TextField, Tick } from "../../../ui/Field";
import {
  Choosing,
  columnOptions,
  EncodingField,
  HeadingsField,
  marks,
  SeparatorField,
  SheetTick,
  withChoice,
} from "./PreviewParts";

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
            <EncodingField value={choices.encoding} onChange={(encoding) => choose({ encoding })} />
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
          choose={(change) => choose({ tables: withChoice(choices.tables, place, change) })}
        />
      ))}
    </Choosing>
  );
}

function Separators({ preview, choices, choose }: ReadingProps): ReactElement {
  const between = choices.cardSeparator ?? preview?.cardSeparator ?? "";
  return (
    <>
      <SeparatorField
        value={choices.separator}
        found={preview?.separator}
        onChange={(separator) => choose({ separator, tables: [] })}
      />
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
  const columns = columnOptions(table.available);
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
        <SheetTick name={table.name} isLeftOut={isLeftOut} onChange={(leftOut) => choose({ leftOut })} />
      )}
      {!table.leftOut && (
        <div className="pair">
          <HeadingsField top={table.top} value={table.headingRow} onChange={(headingRow) => choose({ headingRow })} />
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
