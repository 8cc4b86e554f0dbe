import type { ReactElement } from "react";
import { dated } from "../../../text/formats";
import { t } from "../../../text/words";
import { SelectField, TextField } from "../../../ui/Field";

export interface BirthDate {
  day: string;
  month: string;
  year: string;
}

const months = Array.from({ length: 12 }, (_, index): [string, string] => [
  String(index + 1),
  dated(new Date(2000, index), { month: "long" }),
]);

export function isoDate({ day, month, year }: BirthDate): string {
  return `${year.trim()}-${month.padStart(2, "0")}-${day.trim().padStart(2, "0")}`;
}

/** Three boxes, since a date picker makes a child page back through ten years. */
export function BirthDateField({
  value,
  onChange,
}: {
  value: BirthDate;
  onChange: (value: BirthDate) => void;
}): ReactElement {
  return (
    <fieldset>
      <legend>{t("Date of birth")}</legend>
      <div className="date">
        <TextField
          label={t("Day")}
          inputMode="numeric"
          autoComplete="bday-day"
          value={value.day}
          onChange={(day) => onChange({ ...value, day })}
        />
        <SelectField
          label={t("Month")}
          options={[["", t("Choose")], ...months]}
          value={value.month}
          onChange={(month) => onChange({ ...value, month })}
        />
        <TextField
          label={t("Year")}
          inputMode="numeric"
          autoComplete="bday-year"
          value={value.year}
          onChange={(year) => onChange({ ...value, year })}
        />
      </div>
    </fieldset>
  );
}
