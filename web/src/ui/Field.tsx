import { type InputHTMLAttributes, type ReactElement, type ReactNode, useId } from "react";
import { Icon } from "./Icon";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

type Ids = { id: string; "aria-describedby": string | undefined };

/** A label and a hint round any control. */
export function Field({ label, hint, children }: Labelled & { children: (ids: Ids) => ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}hint` : undefined })}
      {hint && (
        <div id={`${id}hint`} className="soft small">
          {hint}
        </div>
      )}
    </div>
  );
}

interface Value<Type> {
  value: Type;
  onChange: (value: Type) => void;
}

type InputProps = Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "onChange">;

export function TextField({ label, hint, onChange, ...input }: Labelled & Value<string> & InputProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => <input type="text" dir="auto" {...ids} {...input} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

type SelectProps = Labelled & Value<string> & { options: [value: string, label: string][] };

export function SelectField({ label, hint, value, onChange, options }: SelectProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <select {...ids} value={value} onChange={(event) => onChange(event.target.value)}>
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Tick({ label, hint, value, onChange }: Labelled & Value<boolean>): ReactElement {
  return (
    <label className="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      <span>
        {label}
        {hint && <span className="soft small block">{hint}</span>}
      </span>
    </label>
  );
}

export function Search({ label, value, onChange }: Labelled & Value<string>): ReactElement {
  return (
    <label className="search">
      <Icon name="search" />
      <input
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
