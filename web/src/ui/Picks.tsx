import { type ReactElement, useId } from "react";

interface Props {
  label: string;
  options: [value: string, label: string][];
  value: string[];
  /** Whether only one may be picked. */
  isSingle?: boolean;
  onChange: (value: string[]) => void;
}

/** A question answered by tapping words. */
export function Picks({ label, options, value, isSingle = false, onChange }: Props): ReactElement {
  const name = useId();
  const toggle = (option: string): string[] =>
    value.includes(option) ? value.filter((other) => other !== option) : [...value, option];
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="picks">
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type={isSingle ? "radio" : "checkbox"}
              name={name}
              checked={value.includes(option)}
              onChange={() => onChange(isSingle ? [option] : toggle(option))}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
