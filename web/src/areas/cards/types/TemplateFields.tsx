import type { ReactElement } from "react";
import type { CardTemplate, TypeDraft } from "../../../rules/notes";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Field, SelectField, TextField } from "../../../ui/Field";

interface Props {
  type: TypeDraft & { kind: string };
  place: number;
  onChoose: (place: number) => void;
  onChange: (changes: Partial<TypeDraft>) => void;
}

/** One template at a time. Only the last can be removed, since a card knows its template by its place. */
export function TemplateFields({ type, place, onChoose, onChange }: Props): ReactElement | null {
  const { templates, fields } = type;
  const template = templates[place];
  if (!template) return null;
  const isStandard = type.kind === "standard";
  const edit = (part: Partial<CardTemplate>): void =>
    onChange({ templates: templates.map((each, index) => (index === place ? { ...each, ...part } : each)) });
  const answers = fields.map((name, field): [string, string] => [String(field), name]).filter(([, name]) => name);

  function add(): void {
    if (!template) return;
    onChange({
      templates: [...templates, { ...template, name: t("Card {number}", { number: templates.length + 1 }) }],
    });
    onChoose(templates.length);
  }

  return (
    <>
      {templates.length > 1 && (
        <SelectField
          label={t("Template to edit")}
          options={templates.map(({ name }, index) => [String(index), name])}
          value={String(place)}
          onChange={(index) => onChoose(Number(index))}
        />
      )}
      {isStandard && (
        <TextField label={t("Name of the card")} value={template.name} onChange={(name) => edit({ name })} />
      )}
      <CodeField
        label={t("Front template")}
        hint={t("Write {field} where a field goes. With {typed}, the learner types it.", {
          field: `{{${answers[0]?.[1]}}}`,
          typed: `{{type:${answers.at(-1)?.[1]}}}`,
        })}
        value={template.front}
        onChange={(front) => edit({ front })}
      />
      <CodeField
        label={t("Back template")}
        hint={t("{front} repeats the front.", { front: "{{FrontSide}}" })}
        value={template.back}
        onChange={(back) => edit({ back })}
      />
      {isStandard && (
        <>
          <SelectField
            label={t("The answer is in")}
            hint={t("Learn, Write and Test mark you against this field.")}
            options={[["", t("Let Swot choose")], ...answers]}
            value={String(template.answer ?? "")}
            onChange={(field) => edit({ answer: field ? Number(field) : undefined })}
          />
          <div className="buttons">
            <Button icon="plus" onClick={add}>
              {t("Add a template")}
            </Button>
            {place > 0 && place === templates.length - 1 && (
              <Button icon="trash" look="bad" onClick={() => onChange({ templates: templates.slice(0, -1) })}>
                {t("Remove this template")}
              </Button>
            )}
          </div>
        </>
      )}
    </>
  );
}

interface CodeProps {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
}

export function CodeField({ label, hint, value, onChange }: CodeProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <textarea
          {...ids}
          className="code"
          rows={Math.min(14, Math.max(3, value.split("\n").length + 1))}
          dir="ltr"
          spellCheck={false}
          autoCapitalize="none"
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}
