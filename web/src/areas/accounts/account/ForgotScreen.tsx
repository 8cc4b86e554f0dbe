import { type ReactElement, useState } from "react";
import { api } from "../../../device/api";
import { Waiting } from "../../../device/data/Waiting";
import { t } from "../../../text/words";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { Screen } from "../../../ui/Screen";
import { UsernameField } from "./AccountFields";
import { entrance, noteDestination } from "./destination";
import { useOptions } from "./options";

export default function ForgotScreen(): ReactElement {
  const options = useOptions();
  const [username, setUsername] = useState("");
  const [askedFor, setAskedFor] = useState<string | null>(null);

  async function submit(): Promise<void> {
    await api("POST /api/v1/reset-links", { username });
    noteDestination();
    setAskedFor(username);
  }

  return (
    <Screen title={t("Forgotten password")} back={{ to: entrance("/sign-in"), label: t("Sign in") }}>
      {!options.value && <Waiting on={options} />}
      {options.value?.sendsMail && (
        <Form action={t("Email me a link")} onSubmit={submit} disabled={username.trim() === ""}>
          <UsernameField label={t("Username (or email)")} value={username} onChange={setUsername} />
          <div role="status">
            {askedFor === username && (
              <Note tone="good">
                {t("If that account has a confirmed email, a link is on its way. It works for an hour.")}
              </Note>
            )}
          </div>
        </Form>
      )}
      {options.value && (
        <Note>
          {options.value.sendsMail ? t("No email on your account?") : t("This Swot does not send email.")}{" "}
          {t(
            "Ask whoever runs it, such as your teacher or parent. They can make you a link for choosing a new password.",
          )}
        </Note>
      )}
    </Screen>
  );
}
