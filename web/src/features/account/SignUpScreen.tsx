import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { signUp } from "../../device/account";
import { ask } from "../../device/desk";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Screen } from "../../ui/Screen";
import { toast } from "../../ui/Toast";
import { PasswordField, StayField, UsernameField } from "./AccountFields";
import { BirthDateField, isoDate } from "./BirthDateField";

interface Props {
  title?: string;
  /** What follows once the account is made, in place of going on to Today. */
  onDone?: () => Promise<void>;
}

export default function SignUpScreen({ title = "Sign up", onDone }: Props): ReactElement {
  const [form, setForm] = useState({ name: "", username: "", password: "", email: "", staySignedIn: true });
  const [born, setBorn] = useState({ day: "", month: "", year: "" });
  const change = (more: Partial<typeof form>): void => setForm({ ...form, ...more });

  async function submit(): Promise<void> {
    await signUp({ ...form, birthDate: isoDate(born) });
    if (onDone) return onDone();
    go("/", { replace: true });
    toast("Your account is ready.");
  }

  return (
    <Screen title={title} back={{ to: "/me", label: "Me" }}>
      <p className="soft">Everything you have done so far comes with you.</p>
      <Form action="Sign up" onSubmit={submit}>
        <TextField label="Name" autoComplete="name" value={form.name} onChange={(name) => change({ name })} />
        <UsernameField
          hint="You sign in with this. Use letters and numbers, with no spaces."
          value={form.username}
          onChange={(username) => change({ username })}
        />
        <BirthDateField value={born} onChange={setBorn} />
        <PasswordField
          isNew
          hint={<PasswordHelp password={form.password} />}
          value={form.password}
          onChange={(password) => change({ password })}
        />
        <TextField
          label="Email (optional)"
          type="email"
          autoComplete="email"
          value={form.email}
          onChange={(email) => change({ email })}
        />
        <StayField value={form.staySignedIn} onChange={(staySignedIn) => change({ staySignedIn })} />
      </Form>
      <p>
        Have an account already? <Link to="/sign-in">Sign in</Link>
      </p>
    </Screen>
  );
}

function PasswordHelp({ password }: { password: string }): ReactElement {
  const check = ask("checkPassword", { password });
  const needs: [boolean, string][] = [
    [check.eight, "8 characters"],
    [check.digit, "a digit"],
    [check.capital, "a capital"],
    [check.symbol, "a symbol"],
  ];
  if (check.good) {
    return (
      <span className="good-text">
        <Icon name="tick" /> That password will do.
      </span>
    );
  }
  return (
    <div className="pile tight">
      Use any 15 characters, such as four words. Or use all of these:
      <ul className="chips">
        {needs.map(([isMet, need]) => (
          <li key={need} className={isMet ? "chip good" : "chip"}>
            {isMet && <Icon name="tick" />} {need}
            {isMet && <span className="unseen"> (done)</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
