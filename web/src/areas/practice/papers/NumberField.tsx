import type { ReactElement } from "react";
import { TextField } from "../../../ui/Field";

interface Props {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** A whole number of up to three digits. An empty box is 0. */
export function NumberField({ label, value, onChange }: Props): ReactElement {
  return (
    <TextField
      label={label}
      inputMode="numeric"
      placeholder="0"
      maxLength={3}
      value={value ? String(value) : ""}
      onChange={(text) => onChange(Number(text.replace(/\D/g, "")))}
    />
  );
}
