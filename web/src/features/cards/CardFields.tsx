import { type KeyboardEvent, type ReactElement, useRef } from "react";
import type { CardText, Languages } from "../../rules/study";
import { Field, TextField } from "../../ui/Field";
import { languageName, lettersFor } from "../stacks/languages";

interface Props {
  value: CardText;
  languages: Languages;
  onChange: (value: CardText) => void;
}

export function CardFields({ value, languages, onChange }: Props): ReactElement {
  return (
    <>
      <SideField
        label="Front"
        language={languages.frontLanguage}
        text={value.front}
        onChange={(front) => onChange({ ...value, front })}
      />
      <SideField
        label="Back"
        language={languages.backLanguage}
        text={value.back}
        onChange={(back) => onChange({ ...value, back })}
      />
      <TextField
        label="Tags (optional)"
        value={typeof value.tags === "string" ? value.tags : value.tags.join(", ")}
        onChange={(tags) => onChange({ ...value, tags })}
      />
    </>
  );
}

interface SideProps {
  label: string;
  language: string;
  text: string;
  onChange: (text: string) => void;
}

function SideField({ label, language, text, onChange }: SideProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const letters = lettersFor(language);

  function insert(letter: string): void {
    const field = box.current;
    if (!field) return;
    field.setRangeText(letter, field.selectionStart, field.selectionEnd, "end");
    field.focus();
    onChange(field.value);
  }

  function submitOnControlEnter(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.current?.form?.requestSubmit();
  }

  return (
    <Field label={language ? `${label} (${languageName(language)})` : label}>
      {(ids) => (
        <>
          <textarea
            {...ids}
            ref={box}
            rows={2}
            dir="auto"
            lang={language || undefined}
            autoCapitalize="none"
            value={text}
            onChange={(event) => onChange(event.target.value)}
            onKeyDown={submitOnControlEnter}
          />
          {letters.length > 0 && (
            <div className="letters" lang={language}>
              {/* These are out of the tab order so that Tab goes straight from the front to the back. */}
              {letters.map((letter) => (
                <button key={letter} type="button" tabIndex={-1} onClick={() => insert(letter)}>
                  {letter}
                </button>
              ))}
            </div>
          )}
        </>
      )}
    </Field>
  );
}
