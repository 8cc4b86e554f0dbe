import { type ReactElement, useState } from "react";
import { request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Picks } from "../../../ui/Picks";
import { go } from "../../../ui/router";
import { toast } from "../../../ui/Toast";
import { BirthDateField, isoDate } from "../../accounts/account/BirthDateField";
import { MemberScreen } from "../../accounts/account/MemberScreen";
import { NewSignIn, type SignIn } from "./NewSignIn";

export default function AddChildScreen(): ReactElement {
  const [way, setWay] = useState("new");
  const [made, setMade] = useState<SignIn | null>(null);
  return (
    <MemberScreen
      title={made ? t("The account is ready") : t("Add a child")}
      back={{ to: "/family", label: t("Family") }}
    >
      {() =>
        made ? (
          <>
            <NewSignIn signIn={made} />
            <ButtonLink to={`/family/${made.id}`} look="main">
              {t("I have written it down")}
            </ButtonLink>
          </>
        ) : (
          <>
            <Picks
              label={t("Does your child have an account?")}
              isSingle
              options={[
                ["new", t("Not yet")],
                ["password", t("Yes, and I know the password")],
                ["code", t("Yes, and they have a code for me")],
              ]}
              value={[way]}
              onChange={([chosen = "new"]) => setWay(chosen)}
            />
            {way === "new" && <MakeAccount onMade={setMade} />}
            {way === "password" && <LinkByPassword />}
            {way === "code" && <LinkByCode />}
          </>
        )
      }
    </MemberScreen>
  );
}

function MakeAccount({ onMade }: { onMade: (signIn: SignIn) => void }): ReactElement {
  const [name, setName] = useState("");
  const [born, setBorn] = useState({ day: "", month: "", year: "" });
  return (
    <Form
      action={t("Make the account")}
      onSubmit={() => request("POST /api/v1/family/children", { name, birthDate: isoDate(born) }).then(onMade)}
    >
      <TextField
        label={t("Your child's name")}
        hint={t("A first name is enough. It needs no email address.")}
        autoComplete="off"
        value={name}
        onChange={setName}
      />
      <BirthDateField value={born} onChange={setBorn} />
    </Form>
  );
}

function LinkByPassword(): ReactElement {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  // These must not be filled in from, or saved over, the parent's own.
  const plain = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

  async function link(): Promise<void> {
    const child = await request("POST /api/v1/family/links", { username, password });
    go(child.isWaiting ? "/family" : `/family/${child.id}`, { replace: true });
  }

  return (
    <Form action={t("Link the account")} onSubmit={link}>
      <TextField label={t("Your child's username")} {...plain} value={username} onChange={setUsername} />
      <TextField
        label={t("Your child's password")}
        hint={t("They will be told. If they have a parent linked already, that parent must approve you.")}
        {...plain}
        value={password}
        onChange={setPassword}
      />
    </Form>
  );
}

function LinkByCode(): ReactElement {
  const [code, setCode] = useState("");

  async function ask(): Promise<void> {
    const { name } = await request("POST /api/v1/family/requests", { code });
    go("/family", { replace: true });
    toast(t("{name} now needs to say yes.", { name }));
  }

  return (
    <Form action={t("Ask to link")} onSubmit={ask}>
      <TextField
        label={t("Their family code")}
        hint={t("They find it under Me, then Family.")}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        value={code}
        onChange={setCode}
      />
    </Form>
  );
}
