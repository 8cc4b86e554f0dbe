import { type ReactElement, type ReactNode, useState } from "react";
import { account } from "../../../device/account";
import { Fetched } from "../../../device/data/Fetched";
import { type Reply, request } from "../../../device/data/request";
import { useRemote } from "../../../device/data/useRemote";
import { messageOf } from "../../../text/refusal";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { Section } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { PasswordField } from "../../accounts/account/AccountFields";
import { OperatorPage } from "./OperatorPage";

type Connections = Reply<"GET /api/v1/operator/connections">;
type Fields = Connections["saved"];

export default function ConnectionsScreen(): ReactElement {
  const connections = useRemote("GET /api/v1/operator/connections");
  return (
    <OperatorPage title={t("Mail and sign-in")}>
      <Fetched from={connections}>
        {(found) => (
          <>
            <Tests connections={found} />
            <Settings connections={found} />
          </>
        )}
      </Fetched>
    </OperatorPage>
  );
}

function Tests({ connections: { sendsMail, providers } }: { connections: Connections }): ReactElement {
  const [to, setTo] = useState(account.get()?.email ?? "");
  if (!sendsMail && providers.length === 0) {
    return (
      <Note>{t("Both are optional. With neither, Swot calls no other server, and you reset passwords yourself.")}</Note>
    );
  }
  return (
    <>
      {sendsMail && (
        <Trial
          title={t("Mail")}
          success={t("The mail server took it. Look in that inbox.")}
          test={() => request("POST /api/v1/operator/mail-test", { to })}
        >
          <TextField label={t("Send a test to")} type="email" value={to} onChange={setTo} />
        </Trial>
      )}
      {providers.map(({ id, name, issuer }) => (
        <Trial
          key={id}
          title={name}
          success={t("It answers, and did not refuse Swot’s ID or secret.")}
          test={() => request("POST /api/v1/operator/providers/:provider/test", undefined, { id })}
        >
          <p className="soft typed">{issuer}</p>
        </Trial>
      ))}
    </>
  );
}

interface TrialProps {
  title: string;
  success: string;
  test: () => Promise<unknown>;
  children: ReactNode;
}

function Trial({ title, success, test, children }: TrialProps): ReactElement {
  const [result, setResult] = useState<{ problem?: string } | "waiting" | null>(null);
  function run(): void {
    setResult("waiting");
    test().then(
      () => setResult({}),
      (error) => setResult({ problem: messageOf(error) }),
    );
  }
  return (
    <section className="panel pile">
      <h2>{title}</h2>
      {children}
      <Button aria-busy={result === "waiting"} aria-label={t("Test it: {title}", { title })} onClick={run}>
        {t("Test it")}
      </Button>
      <div role="status">
        {result && result !== "waiting" && (
          <Note tone={result.problem ? "bad" : "good"}>{result.problem ?? success}</Note>
        )}
      </div>
    </section>
  );
}

function Settings({
  connections: { saved, givenPublicURL, givenMailServer },
}: {
  connections: Connections;
}): ReactElement {
  const [changes, setChanges] = useState<Partial<Fields>>({});
  const form = { ...saved, publicURL: saved.publicURL || (givenPublicURL ? "" : location.origin), ...changes };

  function field(name: keyof Fields, label: string, hint?: string): ReactElement {
    const isSecret = name === "smtpPassword" || name === "clientSecret";
    const text = {
      label,
      value: form[name] ?? "",
      onChange: (value: string) => setChanges({ ...changes, [name]: isSecret ? value || undefined : value }),
    };
    return isSecret ? (
      <PasswordField isOthers hint={t("A saved one is not shown. Leave this empty to keep it.")} {...text} />
    ) : (
      <TextField hint={hint} autoComplete="off" autoCapitalize="none" {...text} />
    );
  }

  async function save(): Promise<void> {
    await request("PUT /api/v1/operator/connections", form);
    setChanges({ ...changes, smtpPassword: undefined, clientSecret: undefined });
    toast(t("Saved."));
  }

  return (
    <Form action={t("Save")} onSubmit={save}>
      {!givenPublicURL &&
        field("publicURL", t("Public address"), t("Where learners open Swot. Links in emails lead here."))}
      <Section title={t("Sending mail")}>
        {givenMailServer ? (
          <p className="soft">
            {t("{server} was set when Swot was started, so it is changed there.", { server: givenMailServer })}
          </p>
        ) : (
          <>
            {field("smtpURL", t("Mail server"), t("Such as smtp://mail.example.org:587. Empty it to send no mail."))}
            {field("mailFrom", t("Sender"), t("The address that mail comes from."))}
            {field("smtpUsername", t("Mail username"))}
            {field("smtpPassword", t("Mail password"))}
          </>
        )}
      </Section>
      <Section title={t("Sign-in provider")}>
        <p className="soft typed">
          {t("Any OpenID Connect provider will do. Give it this redirect address: {address}", {
            address: `${givenPublicURL ?? form.publicURL}/sign-in/with/site`,
          })}
        </p>
        {field("providerName", t("Name on its button"))}
        {field("issuer", t("Issuer"), t("For Google, this is https://accounts.google.com."))}
        {field("clientID", t("Client ID"))}
        {field("clientSecret", t("Client secret"))}
      </Section>
    </Form>
  );
}
