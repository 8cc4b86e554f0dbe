import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { account, signIn } from "../../device/account";
import { Form } from "../../ui/Form";
import { Link } from "../../ui/Link";
import { Screen } from "../../ui/Screen";
import { PasswordField, StayField, UsernameField } from "./AccountFields";

export default function SignInScreen(): ReactElement {
  const [form, setForm] = useState({ username: account.get()?.username ?? "", password: "", staySignedIn: true });
  const change = (more: Partial<typeof form>): void => setForm({ ...form, ...more });

  async function submit(): Promise<void> {
    await signIn(form);
    go("/", { replace: true });
  }

  return (
    <Screen title="Sign in" back={{ to: "/me", label: "Me" }}>
      <p className="soft">Anything you have done here as a guest joins your account.</p>
      <Form action="Sign in" onSubmit={submit}>
        <UsernameField value={form.username} onChange={(username) => change({ username })} />
        <PasswordField value={form.password} onChange={(password) => change({ password })} />
        <StayField value={form.staySignedIn} onChange={(staySignedIn) => change({ staySignedIn })} />
      </Form>
      <p>
        New here? <Link to="/sign-up">Sign up</Link>
      </p>
    </Screen>
  );
}
