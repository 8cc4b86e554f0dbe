import { type ReactElement, type ReactNode, useState } from "react";
import { type Account, forget, renew, update } from "../../../device/account";
import { api } from "../../../device/api";
import { Refusal } from "../../../text/refusal";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { TextField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { toast } from "../../../ui/Toast";
import { PasswordField } from "./AccountFields";

export interface DialogProps {
  learner: Account;
  onClose: () => void;
}

interface ConfirmedProps extends DialogProps {
  title: string;
  action: string;
  disabled?: boolean;
  onSubmit: (password: string) => Promise<void>;
  children: ReactNode;
}

/** A change that needs the account's password or, if it has none, a fresh sign-in. */
export function Confirmed({
  learner,
  title,
  action,
  disabled,
  onSubmit,
  onClose,
  children,
}: ConfirmedProps): ReactElement {
  const [password, setPassword] = useState("");
  const [isStale, setStale] = useState(false);

  async function submit(): Promise<void> {
    try {
      await onSubmit(password);
      onClose();
    } catch (error) {
      setStale(error instanceof Refusal && error.code === "signInAgain");
      throw error;
    }
  }

  const other = isStale ? (
    <ButtonLink to="/sign-in">{t("Sign in again")}</ButtonLink>
  ) : (
    <Button onClick={onClose}>{t("Cancel")}</Button>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSubmit={submit} others={other} disabled={disabled}>
        {children}
        {learner.hasPassword && <PasswordField label={t("Current password")} value={password} onChange={setPassword} />}
      </Form>
    </Dialog>
  );
}

export function NameDialog({ learner, onClose }: DialogProps): ReactElement {
  const [name, setName] = useState(learner.name);

  async function submit(): Promise<void> {
    update(await api("PATCH /api/v1/me", { name }, { account: learner.id }));
    onClose();
    toast(t("Your name has been changed."));
  }

  return (
    <Dialog title={t("Change your name")} onClose={onClose}>
      <Form action={t("Save")} onSubmit={submit} others={<Button onClick={onClose}>{t("Cancel")}</Button>}>
        <TextField label={t("Name")} autoComplete="name" value={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}

export function EmailDialog(props: DialogProps & { canAdd: boolean }): ReactElement {
  const { learner, canAdd } = props;
  const [email, setEmail] = useState(canAdd ? (learner.unverifiedEmail ?? learner.email ?? "") : "");

  async function submit(password: string): Promise<void> {
    const fresh = await api("PUT /api/v1/me/email", { email, password }, { account: learner.id });
    update(fresh);
    if (fresh.unverifiedEmail) toast(t("Look in your inbox for a link to confirm it."));
    else if (!fresh.email) toast(t("Your email has been removed."));
  }

  const hint = learner.email || learner.unverifiedEmail ? t("Leave this empty to remove your email.") : undefined;
  return (
    <Confirmed {...props} title={t("Your email")} action={canAdd ? t("Save") : t("Remove")} onSubmit={submit}>
      {canAdd ? (
        <TextField label={t("Email")} type="email" autoComplete="email" hint={hint} value={email} onChange={setEmail} />
      ) : (
        <p>{t("Swot will forget your email address.")}</p>
      )}
    </Confirmed>
  );
}

export function PasswordDialog(props: DialogProps): ReactElement {
  const [newPassword, setNewPassword] = useState("");

  async function submit(password: string): Promise<void> {
    await api("PUT /api/v1/me/password", { password, newPassword }, { account: props.learner.id });
    await renew(props.learner);
    toast(t("Your password has been changed."));
  }

  return (
    <Confirmed {...props} title={t("Choose a new password")} action={t("Save")} onSubmit={submit}>
      <p>{t("Your other devices will need to sign in again.")}</p>
      <PasswordField isNew label={t("New password")} value={newPassword} onChange={setNewPassword} />
    </Confirmed>
  );
}

export function LinkDialog(props: DialogProps & { id: string; name: string }): ReactElement {
  async function submit(password: string): Promise<void> {
    const options = { id: props.id, account: props.learner.id };
    location.assign((await api("POST /api/v1/me/providers/:id", { password }, options)).url);
  }

  return (
    <Confirmed {...props} title={t("Link {name}", { name: props.name })} action={t("Continue")} onSubmit={submit}>
      <p>{t("You will go to {name} to sign in, and then come back here.", { name: props.name })}</p>
    </Confirmed>
  );
}

export function DeleteDialog(props: DialogProps): ReactElement {
  const { id, role } = props.learner;
  const [isSure, setSure] = useState(false);

  async function submit(password: string): Promise<void> {
    await api("POST /api/v1/me/deletion", { password }, { account: id });
    await forget(id);
    go("/", { replace: true });
    toast(t("Your account has been deleted."));
  }

  return (
    <Confirmed
      {...props}
      title={t("Delete your account?")}
      action={t("Delete for good")}
      disabled={!isSure}
      onSubmit={submit}
    >
      <p>
        {t("Your cards, progress, points and friends will all go, from this device too. Nobody can bring them back.")}
      </p>
      {role === "operator" && (
        <Note>
          {t("If you are the only operator, restart Swot afterwards. It will print a link that makes a new one.")}
        </Note>
      )}
      <Tick label={t("Yes, delete everything")} value={isSure} onChange={setSure} />
    </Confirmed>
  );
}
