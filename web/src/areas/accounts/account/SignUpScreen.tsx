import { type ReactElement, useState } from "react";
import { account } from "../../../device/account";
import { api } from "../../../device/api";
import { siteName } from "../../../device/site";
import { ask, guest } from "../../../device/studyData";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { TextField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Link } from "../../../ui/Link";
import { Note } from "../../../ui/Note";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { DeviceFields, PasswordField, UsernameField, useDeviceChoice } from "./AccountFields";
import { arrive } from "./arrival";
import { BirthDateField, isoDate } from "./BirthDateField";
import { entrance, goOn, wayOut } from "./destination";
import { forgetInvitation, invitation } from "./invitation";
import { useOptions } from "./options";
import { ProviderButtons } from "./ProviderButtons";
import { PublicField } from "./PublicField";
import { useGlance } from "./useGlance";

interface Props {
  title?: string;
  /** Off where a visit to a provider would lose something that cannot be done again. */
  offersProviders?: boolean;
  /** What follows once the account is made, in place of going on to the survey. */
  onDone?: () => Promise<void>;
}

export function welcome(): void {
  goOn(ask("courseProgress", {}).leads ? "/" : "/survey");
  toast(t("Your account is ready."));
}

export default function SignUpScreen({ title = t("Sign up"), offersProviders = true, onDone }: Props): ReactElement {
  const [form, setForm] = useState({ name: "", username: "", password: "", email: "", isPublic: false });
  const [born, setBorn] = useState({ day: "", month: "", year: "" });
  const [device, setDevice] = useDeviceChoice();
  const guestWork = useGlance(guest);
  const [choice, setChoice] = useState<boolean | null>(null);
  // On a device that others use, what a guest did is as likely to be theirs.
  const isOwn = choice ?? (!device.sharedDevice && !account.get());
  const site = useCell(siteName);
  const secret = invitation();
  const options = useOptions().value;
  const forChildren = t("If you are under {age}, leave this empty: Swot does not keep children’s emails.", {
    age: options?.fullAccountAge ?? 13,
  });
  const change = (more: Partial<typeof form>): void => setForm({ ...form, ...more });

  async function submit(): Promise<void> {
    const details = { ...form, ...device, birthDate: isoDate(born), invitation: secret };
    await arrive(await api("POST /api/v1/accounts", details), { ownsGuestWork: guestWork ? isOwn : undefined });
    forgetInvitation();
    return (onDone ?? welcome)();
  }

  return (
    <Screen title={title} above={site} back={onDone ? { to: "/", label: t("Today") } : wayOut()}>
      {options?.isInviteOnly && !secret && (
        <Note>{t("You need an invitation to sign up here. Ask whoever runs this Swot for a link.")}</Note>
      )}
      <Form action={t("Sign up")} onSubmit={submit}>
        <TextField label={t("Name")} autoComplete="name" value={form.name} onChange={(name) => change({ name })} />
        <UsernameField
          hint={t("You sign in with this. Use letters and numbers, with no spaces.")}
          value={form.username}
          onChange={(username) => change({ username })}
        />
        <BirthDateField value={born} onChange={setBorn} />
        <PublicField
          born={born}
          options={options}
          value={form.isPublic}
          onChange={(isPublic) => change({ isPublic })}
        />
        <PasswordField isNew value={form.password} onChange={(password) => change({ password })} />
        {options?.sendsMail && (
          <TextField
            label={t("Email (optional)")}
            type="email"
            autoComplete="email"
            hint={`${t("We will send a link to confirm it.")} ${forChildren}`}
            value={form.email}
            onChange={(email) => change({ email })}
          />
        )}
        {guestWork && (
          <Tick
            label={t("The work on this device is mine")}
            hint={`${guestWork} ${isOwn ? t("It comes with you.") : t("It stays here for whoever did it.")}`}
            value={isOwn}
            onChange={setChoice}
          />
        )}
        <DeviceFields value={device} onChange={setDevice} />
      </Form>
      {offersProviders && <ProviderButtons options={options} device={device} />}
      <p>{rich("Have an account already? <link>Sign in</link>", { link: <Link to={entrance("/sign-in")} /> })}</p>
    </Screen>
  );
}
