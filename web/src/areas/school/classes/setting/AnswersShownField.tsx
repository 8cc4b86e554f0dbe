import type { ReactElement } from "react";
import { t } from "../../../../text/words";
import { SelectField } from "../../../../ui/Field";
import type { Assignment } from "../classData";

type Shown = Assignment["answersShown"];

const options: [Shown, string][] = [
  ["tutor", t("When I release them")],
  ["due", t("After the due date")],
  ["handIn", t("Marks on handing in, answers when all have")],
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
      label={t("Pupils see marks and answers")}
      options={value === "released" ? [...options, [value, t("Now: they are released")]] : options}
      value={value}
      onChange={(chosen) => onChange(chosen as Shown)}
    />
  );
}
