import type { KeyboardEvent, ReactElement } from "react";
import type { Given, Question } from "../../../rules/questions";
import { figure } from "../../../text/formats";
import { t } from "../../../text/words";
import { chosenAfter } from "../questions/chosenAfter";
import { isFilledIn, letterOf } from "../questions/wording";

interface Props {
  place: number;
  question: Question;
  given: Given | null;
  onChange: (given: Given | null) => void;
  /** A whole answer has come from the keyboard. */
  onTyped: () => void;
  onOtherKey: (event: KeyboardEvent) => void;
}

/** One line of an answer sheet. */
export function KeyRow({ place, question, given, onChange, onTyped, onOtherKey }: Props): ReactElement {
  const name = t("Question {number}", { number: place + 1 });
  const boxes = question.groups.flatMap(({ options }, group) =>
    options.map(({ value }, index) => ({
      group,
      value,
      letter: letterOf(question, group, index),
      isOn: Array.isArray(given) && given[group]?.includes(value) === true,
    })),
  );

  function tap({ group, value, isOn }: (typeof boxes)[number]): void {
    const chosen = chosenAfter(question, given, group, value);
    const rest = chosen.map((values, index) => values.filter((each) => !(isOn && index === group && each === value)));
    onChange(rest.flat().length > 0 ? rest : null);
  }

  function type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const box = boxes.find(({ letter }) => letter === event.key.toUpperCase());
    if (box) {
      // Typing over a whole answer starts it again.
      const chosen = chosenAfter(question, isFilledIn(question, given) ? null : given, box.group, box.value);
      onChange(chosen);
      if (isFilledIn(question, chosen) && (question.format !== "several" || question.toChoose)) onTyped();
    } else if (boxes.length > 0 && event.key === "Backspace") onChange(null);
    else onOtherKey(event);
  }

  return (
    <fieldset className="key-row" data-place={place} aria-label={name} onKeyDown={type}>
      <strong aria-hidden="true">{figure(place + 1)}</strong>
      <div>
        {boxes.map((box) => (
          <button key={`${box.group} ${box.value}`} type="button" aria-pressed={box.isOn} onClick={() => tap(box)}>
            {box.letter}
          </button>
        ))}
        {boxes.length === 0 && (
          <input
            type="text"
            aria-label={name}
            maxLength={200}
            value={typeof given === "string" ? given : ""}
            onChange={(event) => onChange(event.target.value || null)}
          />
        )}
      </div>
    </fieldset>
  );
}
