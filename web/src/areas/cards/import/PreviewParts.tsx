// What the previews of cards, questions and class lists are all made of.
import { type ReactElement, type ReactNode, useState } from "react";
import type { Sentence } from "swot-api";
import type { Doubt, TableLayout } from "../../../rules/tables";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { SelectField, TextField, Tick } from "../../../ui/Field";
import { Note } from "../../../ui/Note";
import { encodings } from "../../../ui/readText";

/** The list of each table's choices, with one of them changed. */
export function withChoice<Choice>(tables: Choice[] | undefined, place: number, change: Choice): Choice[] {
  const length = Math.max(place + 1, tables?.length ?? 0);
  return Array.from({ length }, (_, other) => ({ ...tables?.[other], ...(other === place && change) }) as Choice);
}

interface DoubtsProps {
  doubts: Doubt[];
  onAnswer: (doubt: Doubt, value: unknown) => void;
}

export function Doubts({ doubts, onAnswer }: DoubtsProps): ReactElement {
  return (
    <>
      {doubts.map((doubt) => {
        const [taken, other] =
          doubt.key === "countsFrom"
            ? [t("They count from 1"), t("They count from 0")]
            : [t("That is right"), t("Read it the other way")];
        return (
          <Note key={said(doubt.question)}>
            <div className="pile">
              <p>{said(doubt.question)}</p>
              <div className="buttons">
                <Button onClick={() => onAnswer(doubt, doubt.taken)}>{taken}</Button>
                {doubt.other !== null && <Button onClick={() => onAnswer(doubt, doubt.other)}>{other}</Button>}
              </div>
            </div>
          </Note>
        );
      })}
    </>
  );
}

interface FaultsProps {
  /** In the learner's language. There may be fewer than the count. */
  faults: string[];
  count: number;
  /** Of the tick that leaves them out. */
  label: string;
  skips: boolean;
  onSkip: (skips: boolean) => void;
}

export function Faults({ faults, count, label, skips, onSkip }: FaultsProps): ReactElement | null {
  const [most, setMost] = useState(5);
  if (count === 0) return null;
  const shown = faults.slice(0, most);
  return (
    <>
      <Note tone="bad">
        {shown.map((fault, place) => (
          <p key={place}>{fault}</p>
        ))}
        {count > shown.length && (
          <p>
            {plural(count - shown.length, "And {n} more row.", "And {n} more rows.")}{" "}
            {faults.length > most && (
              <button type="button" className="link" onClick={() => setMost(most + 200)}>
                {t("Show them")}
              </button>
            )}
          </p>
        )}
      </Note>
      <Tick label={label} value={skips} onChange={onSkip} />
    </>
  );
}

export function Warnings({ warnings }: { warnings: (Sentence | string)[] }): ReactElement | null {
  if (warnings.length === 0) return null;
  return (
    <Note>
      {[...new Set(warnings.map(said))].map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </Note>
  );
}

/** Once open it stays so, lest it close under the hand that has just mended something. */
export function Choosing({ isNeeded, children }: { isNeeded: boolean; children: ReactNode }): ReactElement {
  const [wasNeeded, setNeeded] = useState(isNeeded);
  if (isNeeded && !wasNeeded) setNeeded(true);
  return (
    <details open={wasNeeded || undefined}>
      <summary>{t("Change how it is read")}</summary>
      <div className="pile">{children}</div>
    </details>
  );
}

interface ChoiceProps<Value> {
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

export function EncodingField({ value, onChange }: ChoiceProps<string>): ReactElement {
  const name = value?.toLowerCase() ?? "";
  const isListed = encodings.some(([listed]) => listed === name);
  return (
    <SelectField
      label={t("Encoding")}
      options={isListed ? encodings : [...encodings, [name, value ?? ""]]}
      value={name}
      onChange={(encoding) => onChange(encoding || undefined)}
    />
  );
}

const separators: [string, string][] = [
  ["tab", t("Tab|the character")],
  ["comma", t("Comma")],
  ["semicolon", t("Semicolon")],
  ["bar", t("Bar {sign}|the upright line", { sign: "|" })],
  ["dash", t("Dash -")],
  ["equals", t("Equals =")],
  ["colon", t("Colon :")],
  [" ", t("Space|the character")],
];

/** The separators that the rules name, but that are seldom chosen. */
export const marks: Record<string, string> = {
  commaWithoutSpace: ",",
  enDash: "–",
  emDash: "—",
  hyphen: "-",
  spaces: "  ",
  semicolon: ";",
};

/** `found` stands until one is chosen. */
export function SeparatorField({
  value,
  found,
  onChange,
}: ChoiceProps<string> & { found?: string | null }): ReactElement {
  const [wantsOther, setOther] = useState(false);
  const separator = value ?? found ?? "comma";
  const isOther = wantsOther || !separators.some(([name]) => name === separator);
  return (
    <>
      <SelectField
        label={t("Between the columns")}
        options={[...separators, ["", t("Something else")]]}
        value={isOther ? "" : separator}
        onChange={(chosen) => {
          setOther(!chosen);
          if (chosen) onChange(chosen);
        }}
      />
      {isOther && (
        <TextField
          label={t("The mark between the columns")}
          value={wantsOther ? (value ?? "") : (marks[separator] ?? separator)}
          onChange={(mark) => {
            setOther(true);
            onChange(mark || undefined);
          }}
        />
      )}
    </>
  );
}

interface HeadingsProps {
  top: TableLayout["top"];
  value: number | undefined;
  onChange: (row: number) => void;
}

export function HeadingsField({ top, value, onChange }: HeadingsProps): ReactElement {
  const rows = top.map(({ row, text }): [string, string] => [String(row), `${row}: ${text}`]);
  if (value && !top.some(({ row }) => row === value)) rows.push([String(value), String(value)]);
  return (
    <SelectField
      label={t("Row of headings")}
      options={[["0", t("None")], ...rows]}
      value={String(value ?? 0)}
      onChange={(row) => onChange(Number(row))}
    />
  );
}

export function columnOptions(available: TableLayout["available"]): [string, string][] {
  return available.map(({ index, heading, example }) => [
    String(index),
    `${index + 1}: ${(heading || example).slice(0, 30)}`,
  ]);
}

interface SheetProps {
  name: string;
  isLeftOut: boolean;
  onChange: (isLeftOut: boolean) => void;
}

export function SheetTick({ name, isLeftOut, onChange }: SheetProps): ReactElement {
  return (
    <Tick label={t("Import the sheet “{name}”", { name })} value={!isLeftOut} onChange={(isIn) => onChange(!isIn)} />
  );
}
