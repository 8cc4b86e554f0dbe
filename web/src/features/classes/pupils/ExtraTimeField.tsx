import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { SelectField } from "../../../ui/Field";

interface Props {
  label: string;
  value: number;
  onChange: (percent: number) => void;
}

export function ExtraTimeField({ label, value, onChange }: Props): ReactElement {
  const choices = [...new Set([0, 10, 25, 50, 100, value])].sort((one, other) => one - other);
  return (
    <SelectField
      label={label}
      options={choices.map((percent) => [String(percent), percent ? `${percent}% more` : t("None")])}
      value={String(value)}
      onChange={(percent) => onChange(Number(percent))}
    />
  );
}
