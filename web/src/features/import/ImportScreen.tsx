import { type ReactElement, Suspense, useState } from "react";
import { go } from "../../app/router";
import { act, ask, saved } from "../../device/desk";
import { askToKeepStorage } from "../../device/offline";
import type { Languages } from "../../rules/study";
import { useTableReader } from "../../rules/tables";
import { Field, TextField } from "../../ui/Field";
import { FileButton } from "../../ui/FileButton";
import { Form } from "../../ui/Form";
import { Loading } from "../../ui/Loading";
import { Note } from "../../ui/Note";
import { Screen } from "../../ui/Screen";
import { toast } from "../../ui/Toast";
import { count } from "../../ui/words";
import { LanguageFields } from "../stacks/LanguageFields";
import { TablePreview } from "./TablePreview";
import { useTable } from "./useTable";

/** Imports into a new stack, or into the one with this id. */
export default function ImportScreen({ stack }: { stack?: string }): ReactElement {
  const [back] = useState(() =>
    stack ? { to: `/stacks/${stack}`, label: ask("stack", { stack }).title } : { to: "/stacks", label: "Learn" },
  );
  return (
    <Screen title="Import a table" back={back}>
      <Suspense fallback={<Loading />}>
        <Importer stack={stack} />
      </Suspense>
    </Screen>
  );
}

function Importer({ stack }: { stack?: string }): ReactElement {
  const table = useTable(useTableReader(), stack);
  const { preview, source } = table;
  const [text, setText] = useState("");
  const [typedTitle, setTitle] = useState<string | null>(null);
  const [languages, setLanguages] = useState<Languages>({ frontLanguage: "", backLanguage: "" });
  const title = typedTitle ?? source?.name?.replace(/\.[^.]*$/, "") ?? "";
  const isBlocked = !preview || preview.count === 0 || (preview.faultCount > 0 && !table.choices.skipFaults);

  async function finish(): Promise<void> {
    // Lets the button show that it is busy before a large table holds the page.
    await new Promise((resolve) => setTimeout(resolve, 20));
    const cards = table.cards();
    if (stack) act("addCards", { stack, cards });
    const id = stack ?? act("addStack", { title, ...languages, cards });
    askToKeepStorage();
    await saved();
    go(`/stacks/${id}`, { replace: true });
    toast(`${count(cards.length, "card")} imported.`);
  }

  return (
    <>
      <div className="pile">
        <Field
          label="Paste your table"
          hint="Copy cells from Google Sheets or Excel, or Quizlet's export. One card a row."
        >
          {(ids) => (
            <textarea
              {...ids}
              rows={5}
              wrap="off"
              spellCheck={false}
              placeholder={"le chat\tthe cat\nle chien\tthe dog"}
              value={text}
              onChange={(event) => {
                setText(event.target.value);
                table.paste(event.target.value);
              }}
            />
          )}
        </Field>
        <FileButton
          icon="table"
          label={source?.name ? `Chosen: ${source.name}` : "Or choose a CSV or text file"}
          accept=".csv,.tsv,.tab,.txt,text/*"
          onChoose={(file) => table.open(file).then(() => setText(""))}
        />
      </div>
      {table.isReading && !preview && <Loading text="Reading the table…" />}
      {table.problem && !table.isReading && <Note tone="bad">{table.problem} Nothing was imported.</Note>}
      {source && <TablePreview table={table} />}
      {preview && (
        <Form action={`Import ${count(preview.count, "card")}`} disabled={isBlocked} onSubmit={finish}>
          {!stack && <TextField label="Title of the new stack" value={title} onChange={setTitle} />}
          {!stack && (
            <LanguageFields value={languages} onChange={(change) => setLanguages({ ...languages, ...change })} />
          )}
        </Form>
      )}
    </>
  );
}
