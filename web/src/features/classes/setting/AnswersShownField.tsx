import type { ReactElement } from "react";
import { SelectField } from "../../../ui/Field";
import type { Assignment } from "../classData";

type Shown = Assignment["answersShown"];

const options: [Shown, string][] = [
  ["tutor", "When I release them"],
  ["due", "After the due date"],
  ["handIn", "As soon as they hand in"],
];

export function AnswersShownField({
  value,
  onChange,
}: {
  value: Shown;
  onChange: (value: Shown) => void;
}): ReactElement {
  return (
    <SelectField
      label="Pupils see marks and answers"
      options={value === "released" ? [...options, [value, "Now: they are released"]] : options}
      value={value}
      onChange={(chosen) => onChange(chosen as Shown)}
    />
  );
}
