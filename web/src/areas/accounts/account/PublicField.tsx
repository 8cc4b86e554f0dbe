import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Tick } from "../../../ui/Field";
import { type BirthDate, isoDate } from "./BirthDateField";
import type { Options } from "./options";

interface Props {
  born: BirthDate;
  options: Options | null;
  value: boolean;
  onChange: (value: boolean) => void;
}

/** Shown once the date of birth is an adult's. The server heeds the answer from nobody else. */
export function PublicField({ born, options, ...tick }: Props): ReactElement | null {
  const date = isoDate(born);
  if (!options || !/^\d{4}-\d\d-\d\d$/.test(date) || date > options.adultsBornBy) return null;
  return (
    <Tick
      label={t("Make my profile public")}
      hint={t("Teenagers and adults here can then see your interests, points and badges. You can change this later.")}
      {...tick}
    />
  );
}
