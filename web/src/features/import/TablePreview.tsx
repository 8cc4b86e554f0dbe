import { type ReactElement, useState } from "react";
import type { Preview, PreviewRow } from "../../rules/tables";
import { said } from "../../text/said";
import { plural, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { SelectField, Tick } from "../../ui/Field";
import { Note } from "../../ui/Note";
import { Section } from "../../ui/Screen";
import type { TableState } from "./useTable";

const separators: [string, string][] = [
  ["", t("Work it out")],
  ["tab", t("Tab|the character")],
  ["comma", t("Comma")],
  ["semicolon", t("Semicolon")],
  ["bar", t("Bar {sign}|the upright line", { sign: "|" })],
  ["dash", t("Dash -")],
  ["equals", t("Equals =")],
  ["colon", t("Colon :")],
];

export function TablePreview({ table }: { table: TableState }): ReactElement {
  const { preview, choices, choose } = table;
  const separator = (
    <SelectField
      label={t("Between the columns")}
      options={separators}
      value={choices.separator ?? ""}
      onChange={(chosen) => choose({ separator: chosen || undefined, columns: undefined })}
    />
  );
  if (!preview) return separator;

  const { columns } = preview;
  const options = preview.available.map(({ index, heading, example }): [string, string] => [
    String(index),
    `${index + 1}: ${(heading || example).slice(0, 30)}`,
  ]);
  const column = (label: string, part: keyof typeof columns): ReactElement => (
    <SelectField
      label={label}
      options={part === "tags" ? [["", t("None")], ...options] : options}
      value={String(columns[part] ?? "")}
      onChange={(index) => choose({ columns: { ...columns, [part]: index === "" ? null : Number(index) } })}
    />
  );
  const swap = (): void => choose({ columns: { ...columns, front: columns.back, back: columns.front } });

  return (
    <Section
      title={t("Preview")}
      tools={
        <Button look="quiet" icon="swap" onClick={swap}>
          {t("Swap sides")}
        </Button>
      }
    >
      <Faults preview={preview} table={table} />
      <Rows rows={preview.rows} total={preview.rowCount} />
      {preview.duplicateCount > 0 && (
        <Tick
          label={plural(preview.duplicateCount, "Leave out {n} duplicate", "Leave out {n} duplicates")}
          hint={preview.duplicates
            .map(({ row, front }) => t("row {row} ({front})", { row: String(row), front: front.slice(0, 20) }))
            .join(", ")}
          value={choices.skipDuplicates}
          onChange={(skipDuplicates) => choose({ skipDuplicates })}
        />
      )}
      {preview.warnings.length > 0 && <Note>{preview.warnings.map(said).join(" ")}</Note>}
      <details open={options.length > 2 || undefined}>
        <summary>{t("Choose columns")}</summary>
        <div className="pile">
          <div className="pair">
            {column(t("Front column"), "front")}
            {column(t("Back column"), "back")}
            {options.length > 2 && column(t("Tags column"), "tags")}
            {separator}
          </div>
          <Tick
            label={t("The first row is headings")}
            value={preview.hasHeadings}
            onChange={(hasHeadings) => choose({ hasHeadings })}
          />
        </div>
      </details>
    </Section>
  );
}

function Faults({ preview, table }: { preview: Preview; table: TableState }): ReactElement | null {
  if (preview.faultCount === 0) return null;
  const unlisted = preview.faultCount - preview.faults.length;
  return (
    <>
      <Note tone="bad">
        {preview.faults.map((fault) => (
          <p key={fault}>{said(fault)}</p>
        ))}
        {unlisted > 0 && <p>{plural(unlisted, "And {n} more row.", "And {n} more rows.")}</p>}
      </Note>
      <Tick
        label={plural(preview.faultCount, "Import without that row", "Import without those rows")}
        value={table.choices.skipFaults ?? false}
        onChange={(skipFaults) => table.choose({ skipFaults })}
      />
    </>
  );
}

function Rows({ rows, total }: { rows: PreviewRow[]; total: number }): ReactElement {
  const [isLong, setLong] = useState(false);
  const shown = isLong ? rows : rows.slice(0, 5);
  return (
    <>
      <table className="sheet">
        <thead>
          <tr>
            <th>{t("Front|of a card")}</th>
            <th>{t("Back|of a card")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, front, back, duplicate }) => (
            <tr key={row}>
              <td className="typed">
                <bdi>{front}</bdi> {duplicate && <span className="chip">{t("Duplicate")}</span>}
              </td>
              <td className="typed">
                <bdi>{back}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {total > shown.length && (
        <p className="soft small">
          {plural(total, "Showing {shown} of {n} row.", "Showing {shown} of {n} rows.", { shown: shown.length })}{" "}
          {!isLong && (
            <button type="button" className="link" onClick={() => setLong(true)}>
              {t("Show more")}
            </button>
          )}
        </p>
      )}
    </>
  );
}
