import type { ReactElement } from "react";
import { percent } from "../../../text/formats";
import { t } from "../../../text/words";
import { SelectField } from "../../../ui/Field";

interface Props {
  label: string;
  hint?: string;
  value: number;
  onChange: (percent: number) => void;
}

export function ExtraTimeField({ label, hint, value, onChange }: Props): ReactElement {
  const choices = [...new Set([0, 10, 25, 50, 100, value])].sort((one, other) => one - other);
  return (
    <SelectField
      label={label}
      hint={hint}
      options={choices.map((each) => [
        String(each),
        each ? t("{percent} more", { percent: percent(each) }) : t("None"),
      ])}
      value={String(value)}
      onChange={(chosen) => onChange(Number(chosen))}
    />
  );
}
