import { type ReactElement, useId } from "react";
import type { Given, Option, Question } from "../../../rules/questions";
import { t } from "../../../text/words";
import { TextField } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { useKeys } from "../../../ui/useKeys";
import { OptionContent } from "./Rich";
import { letterOf } from "./wording";

interface Props {
  question: Question;
  given: Given | null;
  /** Without this the answer is settled, and the right options are marked. */
  onChange?: (given: Given) => void;
  /** False for an answer that is settled before the right one is known. */
  isMarked?: boolean;
  /** Options of a single choice that were tried and are wrong. */
  ruledOut?: number[];
}

const hints: Partial<Record<Question["format"], string>> = {
  several: t("Choose every right answer."),
  matching: t("Choose a match for each one."),
};

export function Choices({ question, given, onChange, isMarked = !onChange, ruledOut = [] }: Props): ReactElement {
  const name = useId();
  const chosen = question.groups.map((_, group) => (Array.isArray(given) && given[group]) || []);
  const isMany = question.format === "several";

  function choose(group: number, value: number): void {
    if (ruledOut.includes(value)) return;
    const toggled = (values: number[]): number[] =>
      values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
    onChange?.(chosen.map((values, index) => (index !== group ? values : isMany ? toggled(values) : [value])));
  }

  const keyed =
    onChange && question.format !== "matching" && question.groups.flatMap(({ options }) => options).length <= 26
      ? question.groups
      : [];
  const actions = keyed.flatMap(({ options }, group) => options.map((option) => () => choose(group, option.value)));
  useKeys(
    Object.fromEntries(
      actions.flatMap((action, index) => [index + 1, String.fromCharCode(97 + index)].map((key) => [key, action])),
    ),
  );

  if (question.groups.length === 0) {
    return (
      <TextField
        label={question.unit ? t("Your answer ({unit})", { unit: question.unit }) : t("Your answer")}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        enterKeyHint="done"
        spellCheck={false}
        maxLength={200}
        disabled={!onChange}
        value={typeof given === "string" ? given : ""}
        onChange={(text) => onChange?.(text)}
      />
    );
  }

  function markOf(group: number, { value }: Option): "right" | "wrong" | undefined {
    const rights = [question.right, ...(question.alsoRight ?? [])];
    if (isMarked && rights.some((each) => Array.isArray(each) && each[group]?.includes(value))) return "right";
    return ruledOut.includes(value) || (isMarked && chosen[group]?.includes(value)) ? "wrong" : undefined;
  }

  const groups = question.groups.map((each, group) => ({ ...each, group }));
  return (
    <>
      {onChange && hints[question.format] && <p className="soft small">{hints[question.format]}</p>}
      <div className={question.format === "oneFromEach" ? "pair" : "pile roomy"}>
        {groups.map(({ label, options, group }) => (
          <fieldset
            key={group}
            className={
              options.every(({ figure }) => figure) ? "choices pictures" : label ? "choices matches" : "choices"
            }
          >
            <legend className={groups.length > 1 ? undefined : "unseen"}>
              {label ? (
                <OptionContent option={label} />
              ) : groups.length > 1 ? (
                t("Group {number}|of options", { number: group + 1 })
              ) : (
                t("Your answer")
              )}
            </legend>
            {options.map((option, place) => {
              const mark = markOf(group, option);
              return (
                <label key={option.value} className="choice" data-mark={mark}>
                  <input
                    type={isMany ? "checkbox" : "radio"}
                    name={name + group}
                    checked={chosen[group]?.includes(option.value)}
                    disabled={!onChange || mark === "wrong"}
                    onChange={() => choose(group, option.value)}
                  />
                  <span className="letter">{letterOf(question, group, place)}</span>
                  <span className="grow typed" dir="auto">
                    <OptionContent option={option} />
                  </span>
                  {mark && <Icon name={mark === "right" ? "tick" : "close"} />}
                  {mark && <span className="unseen">{mark === "right" ? t("(right)") : t("(wrong)")}</span>}
                </label>
              );
            })}
          </fieldset>
        ))}
      </div>
    </>
  );
}
