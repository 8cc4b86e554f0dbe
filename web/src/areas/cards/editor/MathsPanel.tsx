import { type ReactElement, useEffect, useRef, useState } from "react";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Maths } from "../sides/Maths";

/** A name, its sign, and the TeX that it types. */
const signs = [
  [t("Fraction"), "½", "\\frac{1}{2}"],
  [t("Power|in maths"), "x²", "^{2}"],
  [t("Square root"), "√", "\\sqrt{9}"],
  [t("Times|multiply"), "×", "\\times "],
  [t("Divide"), "÷", "\\div "],
  [t("Pi"), "π", "\\pi "],
  [t("Degrees"), "°", "^\\circ "],
] as const;

export function MathsPanel({ onInsert }: { onInsert: (tex: string) => void }): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const [tex, setTex] = useState("");
  useEffect(() => box.current?.focus(), []);
  const insert = (): void => void (tex.trim() && onInsert(tex.trim()));

  /** The first number of a sign is selected, so that typing replaces it. */
  function add(sign: string): void {
    const field = box.current;
    if (!field) return;
    const start = field.selectionStart ?? 0;
    field.setRangeText(sign, start, field.selectionEnd ?? start, "end");
    const digit = sign.search(/\d/);
    field.focus();
    if (digit >= 0) field.setSelectionRange(start + digit, start + digit + 1);
    setTex(field.value);
  }

  return (
    <div className="panel pile">
      <Field label={t("Formula")} hint={t("Type it, or start with a button. It is written in TeX.")}>
        {(ids) => (
          <input
            {...ids}
            ref={box}
            type="text"
            dir="ltr"
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            value={tex}
            onChange={(event) => setTex(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              insert();
            }}
          />
        )}
      </Field>
      <div className="letters">
        {signs.map(([name, sign, typed]) => (
          <button key={name} type="button" aria-label={name} title={name} onClick={() => add(typed)}>
            {sign}
          </button>
        ))}
      </div>
      {tex.trim() && (
        <div className="rich sample large">
          <Maths tex={tex} />
        </div>
      )}
      <Button disabled={!tex.trim()} onClick={insert}>
        {t("Put it on the card")}
      </Button>
    </div>
  );
}
