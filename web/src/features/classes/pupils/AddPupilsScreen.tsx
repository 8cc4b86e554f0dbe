import { type ReactElement, useEffect, useState } from "react";
import { messageOf } from "../../../device/refusal";
import { figure } from "../../../text/formats";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Field, SelectField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { Screen, Section } from "../../../ui/Screen";
import { call } from "../classData";
import { showCards } from "./CardsScreen";
import { ClassCode } from "./ClassCode";

const ages = Array.from({ length: 14 }, (_, index): [string, string] => [String(index + 4), figure(index + 4)]);
const nothing = { names: [] as string[], notes: [] as string[], problem: "" };

export function AddPupilsScreen({ id }: { id: string }): ReactElement {
  const [text, setText] = useState("");
  const [age, setAge] = useState("10");
  const [read, setRead] = useState(nothing);

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await call("POST /api/v1/classes/:id/names", { text }, { id }).catch((error) => ({
        problem: messageOf(error),
      }));
      if (isCurrent) setRead({ ...nothing, ...reply });
    }, 250);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [id, text]);

  async function make(): Promise<void> {
    const body = { text, age: Number(age), origin: location.origin };
    showCards(id, (await call("POST /api/v1/classes/:id/pupils", body, { id })).items);
  }

  const { names, notes, problem } = read;
  return (
    <Screen title={t("Add pupils")} back={{ to: `/classes/${id}/pupils`, label: t("Pupils") }}>
      <Form
        action={names.length > 0 ? plural(names.length, "Make {n} account", "Make {n} accounts") : t("Make accounts")}
        disabled={names.length === 0}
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
