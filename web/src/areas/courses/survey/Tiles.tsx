import { type ReactElement, useId } from "react";
import { Icon, type IconName } from "../../../ui/Icon";
import { Cover } from "../../../ui/Row";

export type Tile = [value: string, label: string, IconName];

interface Props {
  label: string;
  hint?: string;
  options: Tile[];
  value: string[];
  /** How many may be chosen. With one, choosing another takes its place. */
  most?: number;
  onChange: (value: string[]) => void;
}

/** A question answered by tapping large tiles. */
export function Tiles({ label, hint, options, value, most = options.length, onChange }: Props): ReactElement {
  const name = useId();
  const toggle = (option: string): string[] =>
    value.includes(option) ? value.filter((other) => other !== option) : [...value, option];
  return (
    <fieldset>
      <legend>
        {label}
        {hint && <span className="soft small block">{hint}</span>}
      </legend>
      <div className="survey-tiles" data-count={options.length}>
        {options.map(([option, text, icon], index) => (
          <label key={option}>
            <input
              type={most === 1 ? "radio" : "checkbox"}
              name={name}
              checked={value.includes(option)}
              disabled={most > 1 && value.length >= most && !value.includes(option)}
              onChange={() => onChange(most === 1 ? [option] : toggle(option))}
            />
            <Cover icon={icon} tint={(index + label.length) % 6} />
            <bdi>{text}</bdi>
            <Icon name="tick" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
