import type { ReactElement } from "react";
import type { Languages } from "../../rules/study";
import { SelectField } from "../../ui/Field";
import { languageOptions } from "./languages";

interface Props {
  value: Languages;
  onChange: (change: Partial<Languages>) => void;
}

export function LanguageFields({ value, onChange }: Props): ReactElement {
  return (
    <div className="pair">
      <SelectField
        label="Front language"
        options={languageOptions(value.frontLanguage)}
        value={value.frontLanguage}
        onChange={(frontLanguage) => onChange({ frontLanguage })}
      />
      <SelectField
        label="Back language"
        options={languageOptions(value.backLanguage)}
        value={value.backLanguage}
        onChange={(backLanguage) => onChange({ backLanguage })}
      />
    </div>
  );
}
