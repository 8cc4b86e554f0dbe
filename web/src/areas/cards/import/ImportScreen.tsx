import { type ReactElement, Suspense, useState } from "react";
import { account } from "../../../device/account";
import { askToKeepStorage } from "../../../device/offline";
import { act, ask, saved } from "../../../device/studyData";
import type { Languages } from "../../../rules/study";
import { type FoundCard, useTableReader } from "../../../rules/tables";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Field, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Loading } from "../../../ui/Loading";
import { Note } from "../../../ui/Note";
import { Cover, Row } from "../../../ui/Row";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { attemptAsync, toast } from "../../../ui/Toast";
import SignUpScreen from "../../accounts/account/SignUpScreen";
import { LanguageFields } from "../stacks/LanguageFields";
import { wayBack } from "../stacks/wayBack";
import { CardPreview, isUnsettled } from "./CardPreview";
import { ChooseFile, sendToServer } from "./ChooseFile";
import { EarlierImports } from "./EarlierImports";
import { useTable } from "./useTable";

/** Imports into a new stack, or into the one with this id. */
export default function ImportScreen({ stack }: { stack?: string }): ReactElement {
  const [back] = useState(() => wayBack(stack ? ask("stack", { stack }) : null));
  // A chosen file cannot be kept in an address, so the guest signs up without leaving this one.
  const [waiting, setWaiting] = useState<File | null>(null);
  if (waiting) {
    return (
      <SignUpScreen
        title={t("Sign up to import")}
        onDone={() => attemptAsync(() => sendToServer(waiting, stack)).then(() => setWaiting(null))}
      />
    );
  }
  return (
    <Screen title={t("Import cards")} back={back}>
      <Suspense fallback={<Loading />}>
        <Importer stack={stack} onSignUp={setWaiting} />
      </Suspense>
    </Screen>
  );
}

function Importer({ stack, onSignUp }: { stack?: string; onSignUp: (file: File) => void }): ReactElement {
  const reader = useTableReader();
  const learner = useCell(account);
  const table = useTable(reader, stack);
  const { preview, source } = table;
  const [text, setText] = useState("");
  const [typedTitle, setTitle] = useState<string | null>(null);
  const [languages, setLanguages] = useState<Languages>({ frontLanguage: "", backLanguage: "" });
  const title = typedTitle ?? source?.file?.name.replace(/\.[^.]*$/, "") ?? "";
  const isBlocked = !preview || isUnsettled(preview, table.choices);
  const namesStacks = preview?.rows.every((row) => row.stack) ?? false;

  async function finish(): Promise<void> {
    // Lets the button show that it is busy before a large table holds the page.
    await new Promise((resolve) => setTimeout(resolve, 20));
    const cards = table.cards();
    if (stack) act("addCards", { stack, cards });
    const groups = new Map<string, FoundCard[]>();
    for (const card of stack ? [] : cards) {
      const name = card.stack || title || (namesStacks ? t("Imported cards") : "");
      if (!groups.get(name)?.push(card)) groups.set(name, [card]);
    }
    const ids = stack ? [stack] : [...groups].map(([title, cards]) => act("addStack", { title, ...languages, cards }));
    askToKeepStorage();
    await saved();
    go(ids.length === 1 ? `/stacks/${ids[0]}` : "/stacks", { replace: true });
    toast(plural(cards.length, "{n} card imported.", "{n} cards imported."));
  }

  return (
    <>
      <ChooseFile
        reader={reader}
        stack={stack}
        chosen={source?.file?.name}
        onTable={(file) => table.open(file).then(() => setText(""))}
        onSignUp={onSignUp}
      />
      <Field
        label={t("Paste your table")}
        hint={t("Copy cells from Google Sheets or Excel, or Quizlet's export. One card a row.")}
      >
        {(ids) => (
          <textarea
            {...ids}
            rows={5}
            wrap="off"
            spellCheck={false}
            placeholder={t(
              "le chat\tthe cat\nle chien\tthe dog|an example of a table: keep the tabs and the line break",
            )}
            value={text}
            onChange={(event) => {
              setText(event.target.value);
              table.paste(event.target.value);
            }}
          />
        )}
      </Field>
      {table.isReading && !preview && <Loading text={t("Reading the table…")} />}
      {table.problem && !table.isReading && (
        <Note tone="bad">
          {table.problem} {t("Nothing was imported.")}
        </Note>
      )}
      {source?.isDamaged && !table.choices.encoding && (
        <Note>
          <div className="pile">
            <p>{t("Some letters could not be read. Choose the encoding that the file was saved in.")}</p>
            <Button onClick={() => table.choose({ encoding: "windows-1252" })}>
              {t("Western European, as Excel saves")}
            </Button>
          </div>
        </Note>
      )}
      {source && (
        <CardPreview
          preview={preview}
          choices={table.choices}
          choose={table.choose}
          source={source.file ? "text" : "pasted"}
        />
      )}
      {preview && (
        <Form
          action={plural(preview.count, "Import {n} card", "Import {n} cards")}
          disabled={isBlocked}
          onSubmit={finish}
        >
          {!stack && !namesStacks && (
            <TextField label={t("Title of the new stack")} value={title} onChange={setTitle} />
          )}
          {!stack && (
            <LanguageFields value={languages} onChange={(change) => setLanguages({ ...languages, ...change })} />
          )}
        </Form>
      )}
      {learner && !source && <EarlierImports account={learner.id} />}
      {!source && !stack && (
        <ul className="rows">
          <Row
            to="/export"
            cover={<Cover icon="download" />}
            title={t("Export all your cards")}
            detail={t("For Anki or a spreadsheet")}
          />
        </ul>
      )}
    </>
  );
}
