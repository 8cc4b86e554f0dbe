import type { ReactElement } from "react";
import { useId } from "react";

interface Props<Value> {
  label: string;
  options: [value: Value, label: string][];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few choices side by side, of which one is on. */
export function Switcher<Value>({ label, options, value, onChange }: Props<Value>): ReactElement {
  const name = useId();
  return (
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
}
