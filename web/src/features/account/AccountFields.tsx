import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../ui/Button";
import { Field, TextField, Tick } from "../../ui/Field";

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
  hint?: ReactNode;
}

export function UsernameField(props: Props<string>): ReactElement {
  return <TextField label="Username" autoComplete="username" autoCapitalize="none" spellCheck={false} {...props} />;
}

export function PasswordField({ value, onChange, hint, isNew }: Props<string> & { isNew?: boolean }): ReactElement {
  const [isShown, setShown] = useState(false);
  return (
    <Field label="Password" hint={hint}>
      {(ids) => (
        <div className="beside">
          <input
            {...ids}
            type={isShown ? "text" : "password"}
            autoComplete={isNew ? "new-password" : "current-password"}
            autoCapitalize="none"
            spellCheck={false}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
          <Button look="quiet" onClick={() => setShown(!isShown)}>
            {isShown ? "Hide" : "Show"}
          </Button>
        </div>
      )}
    </Field>
  );
}

export function StayField(props: Props<boolean>): ReactElement {
  return <Tick label="Stay signed in" hint="Turn this off on a computer that others use." {...props} />;
}
