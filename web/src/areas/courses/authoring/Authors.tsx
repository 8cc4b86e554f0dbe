import { type ReactElement, useState } from "react";
import { api } from "../../../device/api";
import { useFetched } from "../../../device/data/useFetched";
import { t } from "../../../text/words";
import { IconButton } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Section } from "../../../ui/Screen";
import { attemptAsync, toast } from "../../../ui/Toast";

const load = async (): Promise<{ id: string; username: string }[]> =>
  (await api("GET /api/v1/authors", undefined)).items;

export function Authors(): ReactElement {
  const authors = useFetched(load);
  const [typed, setTyped] = useState("");

  async function add(username: string): Promise<void> {
    await api("POST /api/v1/authors", { username });
    setTyped("");
    await authors.reload();
  }

  async function remove(id: string, username: string): Promise<void> {
    await api("DELETE /api/v1/authors/:id", undefined, { id });
    await authors.reload();
    toast(t("{username} is no longer an author.", { username }), () => void attemptAsync(() => add(username)));
  }

  return (
    <Section title={t("Authors")}>
      {authors.value && authors.value.length > 0 && (
        <ul className="rows">
          {authors.value.map(({ id, username }) => (
            <li key={id} className="row">
              <span className="grow">{username}</span>
              <IconButton
                icon="trash"
                label={t("Remove {username}", { username })}
                onClick={() => attemptAsync(() => remove(id, username))}
              />
            </li>
          ))}
        </ul>
      )}
      <Form action={t("Add author")} onSubmit={() => add(typed)}>
        <TextField
          label={t("Username")}
          hint={t("An author can publish and update their own courses.")}
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Section>
  );
}
