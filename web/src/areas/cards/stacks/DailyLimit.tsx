import type { ReactElement } from "react";
import { figure } from "../../../text/formats";
import { t } from "../../../text/words";
import { SelectField } from "../../../ui/Field";

const noLimit = 100_000;
const kinds = {
  new: {
    label: t("New cards each day"),
    hint: t("A big stack is easier a little at a time."),
    limits: [0, 5, 10, 20, 30, 50, 100],
  },
  reviews: {
    label: t("Most reviews each day"),
    hint: t("The cards you are likeliest to have forgotten come first. The rest wait."),
    limits: [20, 50, 100, 200, 500, 1000],
  },
};

interface Props {
  kind: keyof typeof kinds;
  value: number;
  onChange: (value: number) => void;
}

export function DailyLimit({ kind, value, onChange }: Props): ReactElement {
  const { limits, ...words } = kinds[kind];
  const offered = [...new Set([...limits, noLimit, value])].sort((first, second) => first - second);
  return (
    <SelectField
      {...words}
      options={offered.map((limit) => [
        String(limit),
        limit === noLimit ? t("All of them") : limit === 0 ? t("None for now") : figure(limit, { useGrouping: false }),
      ])}
      value={String(value)}
      onChange={(limit) => onChange(Number(limit))}
    />
  );
}
