import { type ReactElement, useEffect, useState } from "react";
import { messageOf, Refusal } from "../../../device/refusal";
import { figure } from "../../../text/formats";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Field, SelectField } from "../../../ui/Field";
import { FileButton } from "../../../ui/FileButton";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { encodings, readText } from "../../../ui/readText";
import { Screen, Section } from "../../../ui/Screen";
import { request } from "../../../ui/Toast";
import { call } from "../classData";
import { showCards } from "./CardsScreen";
import { ClassCode } from "./ClassCode";

const ages = Array.from({ length: 14 }, (_, index): [string, string] => [String(index + 4), figure(index + 4)]);
const nothing = { names: [] as string[], notes: [] as string[], isInDoubt: false, problem: "" };
const meanings: [string, string][] = [
  ["", t("Work it out")],
  ["surnameFirst", t("Surname, first name")],
  ["surnameLast", t("First name, surname")],
  ["betweenPupils", t("One pupil, another pupil")],
];

export function AddPupilsScreen({ id }: { id: string }): ReactElement {
  const [text, setText] = useState("");
  const [age, setAge] = useState("10");
  const [commas, setCommas] = useState("");
  const [file, setFile] = useState<{ blob: File; encoding: string } | null>(null);
  const [read, setRead] = useState(nothing);

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await call("POST /api/v1/classes/:id/names", { text, commas: commas || undefined }, { id }).catch(
        (error) => ({
          problem: messageOf(error),
        }),
      );
      if (isCurrent) setRead({ ...nothing, ...reply });
    }, 250);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [id, text, commas]);

  async function open(blob: File, encoding: string): Promise<void> {
    const read = await readText(blob.slice(0, 2 ** 20), encoding);
    if (read.includes("\0"))
      throw new Refusal(
        "notText",
        t("This is not a text file. Save the list as CSV, or copy its cells and paste them."),
      );
    setFile({ blob, encoding });
    setText(read);
  }

  async function make(): Promise<void> {
    const body = { text, commas: commas || undefined, age: Number(age), origin: location.origin };
    showCards(id, (await call("POST /api/v1/classes/:id/pupils", body, { id })).items);
  }

  const { names, notes, isInDoubt, problem } = read;
  return (
    <Screen title={t("Add pupils")} back={{ to: `/classes/${id}/pupils`, label: t("Pupils") }}>
      <Form
        action={names.length > 0 ? plural(names.length, "Make {n} account", "Make {n} accounts") : t("Make accounts")}
        disabled={names.length === 0 || isInDoubt}
        onSubmit={make}
        others={<ButtonLink to={`/classes/${id}`}>{t("Later")}</ButtonLink>}
      >
        <Field
          label={t("Paste your list of names")}
          hint={t("One pupil on each line. Each gets an account and a card to sign in with. No email is needed.")}
        >
          {(ids) => (
            <textarea
              {...ids}
              rows={7}
              dir="auto"
              spellCheck={false}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          )}
        </Field>
        <FileButton
          icon="upload"
          label={t("Or choose a CSV file")}
          accept=".csv,.tsv,.txt"
          onChoose={(blob) => request(() => open(blob, ""))}
        />
        {file && (
          <SelectField
            label={t("Encoding")}
            options={encodings}
            value={file.encoding}
            onChange={(encoding) => request(() => open(file.blob, encoding))}
          />
        )}
        {isInDoubt && <Note>{t("Each line could be one pupil or two. Choose what the commas mean.")}</Note>}
        {(commas || text.includes(",")) && (
          <SelectField label={t("What the commas mean")} options={meanings} value={commas} onChange={setCommas} />
        )}
        {problem && <Note tone="bad">{problem}</Note>}
        {names.length > 0 && (
          <ul className="chips" aria-label={t("New pupils")}>
            {names.map((name) => (
              <li key={name} className="chip">
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
        {notes.length > 0 && (
          <Note>
            {[...new Set(notes)].map((note) => (
              <p key={note}>{said(note)}</p>
            ))}
          </Note>
        )}
        <SelectField
          label={t("Age of the youngest")}
          hint={t("It decides how long the accounts keep a child’s protections.")}
          options={ages}
          value={age}
          onChange={setAge}
        />
      </Form>
      <Section title={t("Or let them join")}>
        <ClassCode id={id} />
      </Section>
    </Screen>
  );
}
