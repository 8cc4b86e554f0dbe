import type { ReactElement } from "react";
import { useId } from "react";

interface Props<Value> {
  label: string;
  showsLabel?: boolean;
  options: [value: Value, label: string][];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few choices side by side, of which one is on. */
export function Switcher<Value>({ label, showsLabel, options, value, onChange }: Props<Value>): ReactElement {
  const name = useId();
  const choices = (
    <fieldset className="switcher">
      <legend className="unseen">{label}</legend>
      {options.map(([option, text]) => (
        <label key={String(option)}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
  if (!showsLabel) return choices;
  return (
    <div className="pile tight">
      <p className="soft small" aria-hidden="true">
        {label}
      </p>
      {choices}
    </div>
  );
}
