import type { ReactElement } from "react";

export function Meter({ value, max, label }: { value: number; max: number; label: string }): ReactElement {
  return <progress value={value} max={Math.max(max, 1)} aria-label={label} />;
}

/** Big figures with their names beneath. */
export function Figures({ items }: { items: [figure: string | number, name: string][] }): ReactElement {
  return (
    <ul className="figures">
      {items.map(([figure, name]) => (
        <li key={name}>
          <strong>{figure}</strong> {name}
        </li>
      ))}
    </ul>
  );
}
