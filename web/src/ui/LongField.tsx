import type { ReactElement } from "react";
import { Field } from "./Field";

interface Props {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
}

export function LongField({ label, hint, value, onChange }: Props): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <textarea {...ids} rows={4} dir="auto" value={value} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}
