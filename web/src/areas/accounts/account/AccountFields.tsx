import { type ReactElement, type ReactNode, useState } from "react";
import { readLocal } from "../../../device/localStore";
import { ask } from "../../../device/studyData";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Field, TextField, Tick } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
  hint?: ReactNode;
}

export function UsernameField(props: Props<string> & { label?: string }): ReactElement {
  return (
    <TextField label={t("Username")} autoComplete="username" autoCapitalize="none" spellCheck={false} {...props} />
  );
}

interface PasswordProps extends Props<string> {
  label?: string;
  isNew?: boolean;
  /** It is for another service, so the browser must not fill in the learner's own. */
  isOthers?: boolean;
}

export function PasswordField({
  label = t("Password"),
  value,
  onChange,
  hint,
  isNew,
  isOthers,
}: PasswordProps): ReactElement {
  const [isShown, setShown] = useState(false);
  return (
    <Field label={label} hint={isNew ? <PasswordHelp password={value} /> : hint}>
      {(ids) => (
        <div className="beside">
          <input
            {...ids}
            type={isShown ? "text" : "password"}
            autoComplete={isNew || isOthers ? "new-password" : "current-password"}
            autoCapitalize="none"
            spellCheck={false}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
          <Button look="quiet" onClick={() => setShown(!isShown)}>
            {isShown ? t("Hide") : t("Show")}
          </Button>
        </div>
      )}
    </Field>
  );
}

function PasswordHelp({ password }: { password: string }): ReactElement {
  const check = ask("checkPassword", { password });
  const needs: [boolean, string][] = [
    [check.eight, t("8 characters|that a password needs")],
    [check.digit, t("a digit|that a password needs")],
    [check.capital, t("a capital|that a password needs")],
    [check.symbol, t("a symbol|that a password needs")],
  ];
  if (check.good) {
    return (
      <span className="good-text">
        <Icon name="tick" /> {t("That password will do.")}
      </span>
    );
  }
  return (
    <div className="pile tight">
      {t("Use any 15 characters, such as four words. Or use all of these:")}
      <ul className="chips">
        {needs.map(([isMet, need]) => (
          <li key={need} className={isMet ? "chip good" : "chip"}>
            {isMet && <Icon name="tick" />} {need}
            {isMet && <span className="unseen"> {t("(done)")}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** With neither given, the server chooses: a class card's sign-in is on a shared device, and any other stays. */
export interface DeviceChoice {
  staySignedIn?: boolean;
  sharedDevice?: boolean;
}

/** A device that was shared last time is taken to be shared still. */
export function useDeviceChoice(isFromCard = false): [DeviceChoice, (choice: DeviceChoice) => void] {
  const isShared = isFromCard || readLocal("shared") === true;
  return useState<DeviceChoice>(isShared ? { sharedDevice: true, staySignedIn: false } : {});
}

export function SharedField(props: Props<boolean>): ReactElement {
  return (
    <Tick
      label={t("This is a shared device")}
      hint={t("Swot signs you out after 10 minutes without use.")}
      {...props}
    />
  );
}

export function DeviceFields({ value, onChange }: Props<DeviceChoice>): ReactElement {
  return (
    <div className="pile tight">
      <Tick
        label={t("Stay signed in")}
        hint={t("Even after you close the browser.")}
        value={value.staySignedIn ?? true}
        onChange={(staySignedIn) => onChange({ staySignedIn, sharedDevice: false })}
      />
      <SharedField
        value={value.sharedDevice ?? false}
        onChange={(sharedDevice) => onChange({ sharedDevice, staySignedIn: !sharedDevice })}
      />
    </div>
  );
}
