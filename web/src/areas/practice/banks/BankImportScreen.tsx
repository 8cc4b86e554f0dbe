import { type ReactElement, useCallback, useMemo, useState } from "react";
import { type Reply, request } from "../../../device/data/request";
import { useFetched } from "../../../device/data/useFetched";
import type { Doubt } from "../../../rules/tables";
import { figure } from "../../../text/formats";
import { isRefusal, Refusal } from "../../../text/refusal";
import { said } from "../../../text/said";
import { count, plural, t } from "../../../text/words";
import { Field, SelectField, TextField, Tick } from "../../../ui/Field";
import { FileButton } from "../../../ui/FileButton";
import { Form } from "../../../ui/Form";
import { Loading } from "../../../ui/Loading";
import { Figures } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { toast } from "../../../ui/Toast";
import { useSettled } from "../../../ui/useSettled";
import { MemberScreen } from "../../accounts/account/MemberScreen";
import { Doubts, Faults, Warnings, withChoice } from "../../cards/import/PreviewParts";
import { loadBanks } from "./BanksScreen";
import { type LoadPreview, type Preview, PreviewedQuestions } from "./ImportPreview";
import { type Choices, QuestionChoices } from "./QuestionChoices";

const mostBytes = 50 << 20;
const formats: Record<string, string> = {
  csv: t("a table"),
  tsv: t("a table"),
  xlsx: t("an Excel workbook"),
  ods: t("an OpenDocument workbook"),
  gift: "GIFT",
  qti: "QTI",
  aiken: t("a typed list of questions"),
  moodle: t("Moodle XML"),
  zip: t("a zip"),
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
              "Excel, CSV, Kahoot's template, Moodle XML, GIFT, QTI or a typed list. For a table that names its pictures, zip them together.",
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
  const [choices, setChoices] = useState<Choices>({});
  const choose = (change: Choices): void => setChoices({ ...choices, ...change });
  const [skipFaults, setSkipFaults] = useState(false);
  const [removeOthers, setRemoveOthers] = useState(false);
  const [shuffles, setShuffles] = useState(false);
  // A file that has the name of a bank is most likely a newer copy of it.
  const target = chosenBank ?? banks.find((each) => each.title === name)?.id ?? "";
  const query = useMemo(() => {
    const { tables = [], ...others } = choices;
    const given = Object.fromEntries(Object.entries(others).filter(([, value]) => value !== undefined));
    return { ...given, bank: target, tables: JSON.stringify(tables), shuffle: String(shuffles) };
  }, [target, choices, shuffles]);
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
    toast(outcome(done));
  }

  if (!read && !problem) return <Loading text={t("Reading the questions…")} />;
  const preview = problem ? null : (read?.preview ?? null);
  const doubts = (preview?.doubts ?? []) as Doubt[];
  const faults = preview?.faults ?? [];
  const answer = ({ key, table }: Doubt, value: unknown): void =>
    choose(table === null ? { [key]: value } : { tables: withChoice(choices.tables, table, { [key]: value }) });
  return (
    <>
      {problem && <Note tone="bad">{t("{problem} Nothing was imported.", { problem: problem.message })}</Note>}
      {preview && (
        <div className="pile" aria-live="polite">
          <Figures items={figures(preview, target !== "")} />
          <Doubts doubts={doubts} onAnswer={answer} />
          <Faults
            faults={faults.map(
              ({ place, start, cause }) => `${said(place)}${start && ` (“${start}”)`}: ${said(cause)}`,
            )}
            count={faults.length}
            label={plural(
              faults.length,
              "Leave out the one that cannot be used",
              "Leave out the {n} that cannot be used",
            )}
            skips={skipFaults}
            onSkip={setSkipFaults}
          />
          <Warnings
            warnings={[
              t("This was read as {format}.", { format: formats[preview.format] ?? preview.format }),
              ...preview.warnings,
            ]}
          />
        </div>
      )}
      {!isRefusal(problem, "tooBig", "offline") && (
        <QuestionChoices preview={preview} isPasted={!(blob instanceof File)} choices={choices} choose={choose} />
      )}
      {read && preview && preview.count > 0 && (
        <>
          <div className="panel">
            <Form
              action={
                target ? t("Update the bank") : plural(preview.count, "Import {n} question", "Import {n} questions")
              }
              disabled={read.load !== load || doubts.length > 0 || (faults.length > 0 && !skipFaults)}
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
              <Tick
                label={t("Shuffle the options")}
                hint={t("Leave this off if an option or the explanation names another by its letter or place.")}
                value={shuffles}
                onChange={setShuffles}
              />
              {preview.others > 0 && (
                <Tick
                  label={plural(
                    preview.others,
                    "Delete the bank's {n} other question",
                    "Delete the bank's {n} other questions",
                  )}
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

function outcome({ new: added, changed, removed }: Reply<"POST /api/v1/banks/import">): string {
  const questions = count(added, "question");
  if (changed && removed)
    return t("{questions} added, {changed} updated, {removed} removed.", { questions, changed, removed });
  if (changed) return t("{questions} added, {changed} updated.", { questions, changed });
  if (removed) return t("{questions} added, {removed} removed.", { questions, removed });
  return t("{questions} added.", { questions });
}

function figures(preview: Preview, isUpdate: boolean): [string, string][] {
  const all: [number, string][] = isUpdate
    ? [
        [preview.new, t("new|under a number of questions")],
        [preview.changed, t("changed|under a number of questions")],
        [preview.same, t("the same|under a number of questions")],
      ]
    : [[preview.count, t("ready|under a number of questions")]];
  if (preview.faults.length > 0) all.push([preview.faults.length, t("cannot be used|under a number of questions")]);
  if (preview.noted > 0) all.push([preview.noted, t("to check|under a number of questions")]);
  return all.map(([number, name]) => [figure(number), name]);
}
