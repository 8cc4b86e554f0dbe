import { type ReactElement, useState } from "react";
import { account } from "../../../device/account";
import { api } from "../../../device/api";
import { siteName } from "../../../device/site";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Form } from "../../../ui/Form";
import { Link } from "../../../ui/Link";
import { Screen } from "../../../ui/Screen";
import { DeviceFields, PasswordField, UsernameField, useDeviceChoice } from "./AccountFields";
import { arrive } from "./arrival";
import { entrance, goOn, wayOut } from "./destination";
import { useOptions } from "./options";
import { ProviderButtons } from "./ProviderButtons";

export default function SignInScreen(): ReactElement {
  // The QR code on a pupil's sign-in card names them.
  const onCard = new URLSearchParams(location.search).get("username");
  const [username, setUsername] = useState(onCard ?? account.get()?.username ?? "");
  const [password, setPassword] = useState("");
  const [device, setDevice] = useDeviceChoice(onCard !== null);
  const options = useOptions().value;
  // An email signs in only once it is confirmed, by a letter or by a provider.
  const takesEmail = options !== null && (options.sendsMail || options.providers.length > 0);

  async function submit(): Promise<void> {
    await arrive(await api("POST /api/v1/sign-in", { username, password, ...device }), { device });
    goOn();
  }

  return (
    <Screen title={t("Sign in")} above={useCell(siteName)} back={wayOut()}>
      <Form action={t("Sign in")} onSubmit={submit}>
        <UsernameField
          label={takesEmail ? t("Username (or email)") : t("Username")}
          value={username}
          onChange={setUsername}
        />
        <PasswordField value={password} onChange={setPassword} />
        <DeviceFields value={device} onChange={setDevice} />
      </Form>
      <ProviderButtons options={options} device={device} />
      <p>
        <Link to={entrance("/forgot-password")}>{t("Forgotten your password?")}</Link>
      </p>
      <p>{rich("New here? <link>Sign up</link>", { link: <Link to={entrance("/sign-up")} /> })}</p>
    </Screen>
  );
}
