import { type ReactElement, useCallback, useMemo, useState } from "react";
import { go } from "../../app/router";
import { Refusal } from "../../device/refusal";
import { count, t } from "../../text/words";
import { Field, SelectField, TextField, Tick } from "../../ui/Field";
import { FileButton } from "../../ui/FileButton";
import { Form } from "../../ui/Form";
import { Loading } from "../../ui/Loading";
import { Figures } from "../../ui/Meter";
import { Note } from "../../ui/Note";
import { toast } from "../../ui/Toast";
import { useFetched } from "../../ui/useFetched";
import { MemberScreen } from "../account/MemberScreen";
import { request } from "../friends/remote";
import { loadBanks } from "./BanksScreen";
import { Columns, type TableChoice } from "./Columns";
import { Faults, type LoadPreview, type Preview, PreviewedQuestions, Warnings } from "./ImportPreview";
import { useSettled } from "./useSettled";

const mostBytes = 50 << 20;
const formats: Record<string, string> = {
  csv: "a table",
  tsv: "a table",
  xlsx: "an Excel workbook",
  ods: "an OpenDocument workbook",
  gift: "GIFT",
  aiken: t("Aiken"),
  moodle: t("Moodle XML"),
  zip: "a zip",
};

/** Imports into a new bank, or updates the one with this id. */
export default function BankImportScreen({ bank }: { bank?: string }): ReactElement {
  return (
    <MemberScreen
      title={t("Import questions")}
      back={bank ? { to: `/banks/${bank}`, label: t("The bank") } : { to: "/banks", label: t("Question banks") }}
    >
      {() => <Chooser bank={bank} />}
    </MemberScreen>
  );
}

function Chooser({ bank }: { bank?: string }): ReactElement {
  const [text, setText] = useState("");
  const [file, setFile] = useState<{ blob: File; turn: number } | null>(null);
  const pasted = useSettled(text);
  const blob = useMemo(() => file?.blob ?? (pasted.trim() ? new Blob([pasted]) : null), [file, pasted]);
  return (
    <>
      <div className="pile">
        <FileButton
          icon="upload"
          look={blob ? "plain" : "main"}
          label={file ? t("Chosen: {name}", { name: file.blob.name }) : t("Choose a file")}
          accept=".csv,.tsv,.txt,.xlsx,.ods,.gift,.xml,.zip,text/*"
          onChoose={(chosen) => {
            setText("");
            setFile({ blob: chosen, turn: (file?.turn ?? 0) + 1 });
          }}
        />
        {!blob && (
          <p className="soft small">
            {t(
              "Excel, CSV, Kahoot's template, Moodle XML, GIFT or Aiken. For a table that names its pictures, zip them together.",
            )}
          </p>
        )}
        <Field
          label={t("Or paste your questions")}
          hint={!blob && t("Copy the cells from a spreadsheet, with their headings.")}
        >
          {(ids) => (
            <textarea
              {...ids}
              rows={file ? 1 : 5}
              wrap="off"
              spellCheck={false}
              placeholder={file ? "" : t("Question\tA\tB\tAnswer\nWhat is 7 × 8?\t54\t56\tB")}
              value={text}
              onChange={(event) => {
                setFile(null);
                setText(event.target.value);
              }}
            />
          )}
        </Field>
      </div>
      {blob && (
        <Importer
          key={file?.turn ?? 0}
          blob={blob}
          name={file?.blob.name.replace(/(\.gift)?\.[^.]*$/, "") ?? ""}
          bank={bank}
        />
      )}
    </>
  );
}

function Importer({ blob, name, bank }: { blob: Blob; name: string; bank?: string }): ReactElement {
  const banks = useFetched(loadBanks).value ?? [];
  const [chosenBank, setBank] = useState(bank);
  const [title, setTitle] = useState(name.slice(0, 100));
  const [choices, setChoices] = useState<TableChoice[]>([]);
  const [skipFaults, setSkipFaults] = useState(false);
  const [removeOthers, setRemoveOthers] = useState(false);
  // A file that has the name of a bank is most likely a newer copy of it.
  const target = chosenBank ?? banks.find((each) => each.title === name)?.id ?? "";
  const query = useMemo(() => ({ bank: target, tables: JSON.stringify(choices) }), [target, choices]);
  const load: LoadPreview = useCallback(
    async (page) => {
      if (blob.size > mostBytes)
        throw new Refusal("tooBig", t("The file is bigger than 50 MB. Split it into smaller ones."));
      return request("POST /api/v1/banks/preview", blob, { query: { ...query, ...page } });
    },
    [blob, query],
  );
  const { value: read, problem } = useFetched(useCallback(async () => ({ load, preview: await load({}) }), [load]));

  async function finish(): Promise<void> {
    const flags = { title, skipFaults: String(skipFaults), removeOthers: String(removeOthers) };
    const done = await request("POST /api/v1/banks/import", blob, { query: { ...query, ...flags } });
    go(`/banks/${done.id}`, { replace: true });
    const changes = [done.changed && `${done.changed} updated`, done.removed && `${done.removed} removed`];
    toast(`${[`${count(done.new, "question")} added`, ...changes].filter(Boolean).join(", ")}.`);
  }

  if (problem) return <Note tone="bad">{problem.message} Nothing was imported.</Note>;
  if (!read) return <Loading text={t("Reading the questions…")} />;
  const { preview } = read;
  const { faults } = preview;
  return (
    <>
      <div className="pile" aria-live="polite">
        <Figures items={figures(preview, target !== "")} />
        <Warnings format={formats[preview.format] ?? preview.format} warnings={preview.warnings} />
      </div>
      {preview.tables.map((table, index) => (
        <Columns
          key={table.name}
          table={table}
          isOpen={preview.count === 0}
          choice={choices[index] ?? {}}
          onChange={(choice) =>
            setChoices(preview.tables.map((_, other) => (other === index ? choice : (choices[other] ?? {}))))
          }
        />
      ))}
      {faults.length > 0 && <Faults faults={faults} />}
      {preview.count > 0 && (
        <>
          <div className="panel">
            <Form
              action={target ? t("Update the bank") : `Import ${count(preview.count, "question")}`}
              disabled={read.load !== load || (faults.length > 0 && !skipFaults)}
              onSubmit={finish}
            >
              {!bank && banks.length > 0 && (
                <SelectField
                  label={t("Put them in")}
                  options={[["", t("A new bank")], ...banks.map((each): [string, string] => [each.id, each.title])]}
                  value={target}
                  onChange={setBank}
                />
              )}
              {!target && (
                <TextField label={t("Title of the new bank")} maxLength={100} value={title} onChange={setTitle} />
              )}
              {faults.length > 0 && (
                <Tick
                  label={`Leave out the ${faults.length === 1 ? "one" : faults.length} that cannot be used`}
                  value={skipFaults}
                  onChange={setSkipFaults}
                />
              )}
              {preview.others > 0 && (
                <Tick
                  label={`Delete the bank's ${count(preview.others, "other question")}`}
                  hint={t("They are not in this file, or cannot be used in it.")}
                  value={removeOthers}
                  onChange={setRemoveOthers}
                />
              )}
            </Form>
          </div>
          <PreviewedQuestions first={preview} load={read.load} isUpdate={target !== ""} />
        </>
      )}
    </>
  );
}

function figures(preview: Preview, isUpdate: boolean): [string, string][] {
  const all: [number, string][] = isUpdate
    ? [
        [preview.new, "new"],
        [preview.changed, "changed"],
        [preview.same, "the same"],
      ]
    : [[preview.count, "ready"]];
  if (preview.faults.length > 0) all.push([preview.faults.length, "cannot be used"]);
  if (preview.noted > 0) all.push([preview.noted, "to check"]);
  return all.map(([number, name]) => [number.toLocaleString("en-GB"), name]);
}
