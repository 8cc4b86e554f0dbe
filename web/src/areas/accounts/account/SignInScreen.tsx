import { type ReactElement, useState } from "react";
import { account } from "../../../device/account";
import { api } from "../../../device/api";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Form } from "../../../ui/Form";
import { Link } from "../../../ui/Link";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { DeviceFields, PasswordField, UsernameField, useDeviceChoice } from "./AccountFields";
import { arrive } from "./arrival";
import { useOptions } from "./options";
import { ProviderButtons } from "./ProviderButtons";

export default function SignInScreen(): ReactElement {
  // The QR code on a pupil's sign-in card names them.
  const onCard = new URLSearchParams(location.search).get("username");
  const [username, setUsername] = useState(onCard ?? account.get()?.username ?? "");
  const [password, setPassword] = useState("");
  const [device, setDevice] = useDeviceChoice(onCard !== null);

  async function submit(): Promise<void> {
    await arrive(await api("POST /api/v1/sign-in", { username, password, ...device }), { device });
    go("/", { replace: true });
  }

  return (
    <Screen title={t("Sign in")} back={{ to: "/me", label: t("Me") }}>
      <Form action={t("Sign in")} onSubmit={submit}>
        <UsernameField label={t("Username (or email)")} value={username} onChange={setUsername} />
        <PasswordField value={password} onChange={setPassword} />
        <DeviceFields value={device} onChange={setDevice} />
      </Form>
      <ProviderButtons options={useOptions().value} device={device} />
      <p>
        <Link to="/forgot-password">{t("Forgotten your password?")}</Link>
      </p>
      <p>{rich("New here? <link>Sign up</link>", { link: <Link to="/sign-up" /> })}</p>
    </Screen>
  );
}
