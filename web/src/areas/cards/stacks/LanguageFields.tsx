import type { ReactElement } from "react";
import type { Languages } from "../../../rules/study";
import { t } from "../../../text/words";
import { SelectField } from "../../../ui/Field";
import { languageOptions } from "./languages";

interface Props {
  value: Languages;
  onChange: (change: Partial<Languages>) => void;
}

export function LanguageFields({ value, onChange }: Props): ReactElement {
  return (
    <div className="pair">
      <SelectField
        label={t("Front language")}
        options={languageOptions(value.frontLanguage)}
        value={value.frontLanguage}
        onChange={(frontLanguage) => onChange({ frontLanguage })}
      />
      <SelectField
        label={t("Back language")}
        options={languageOptions(value.backLanguage)}
        value={value.backLanguage}
        onChange={(backLanguage) => onChange({ backLanguage })}
      />
    </div>
  );
}
