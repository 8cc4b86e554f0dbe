import { type ReactElement, useId } from "react";
import { t } from "../../text/words";
import { Button, IconButton } from "../../ui/Button";
import { Field, TextField } from "../../ui/Field";
import { Picks } from "../../ui/Picks";
import { type Draft, type Line, newGroup, newLine } from "./draft";
import { AddPicture, ChosenPicture } from "./PictureFields";

/** Takes a function, since a picture arrives after other things may have been typed. */
export type Edit<Value> = (change: (value: Value) => Value) => void;

interface AreaProps {
  label: string;
  hint?: string;
  rows?: number;
  value: string;
  onChange: (value: string) => void;
}

export function TextArea({ label, hint, rows = 3, value, onChange }: AreaProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <textarea {...ids} dir="auto" rows={rows} value={value} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export function AnswerFields({ draft, edit }: { draft: Draft; edit: Edit<Draft> }): ReactElement {
  const set = (part: Partial<Draft>): void => edit((last) => ({ ...last, ...part }));
  switch (draft.format) {
    case "single":
    case "several":
      return (
        <Lines
          legend={
            draft.format === "single" ? t("Options: choose the right one") : t("Options: tick all that are right")
          }
          noun="option"
          mark={draft.format === "single" ? "radio" : "checkbox"}
          takesPictures
          lines={draft.options}
          edit={(change) => edit((last) => ({ ...last, options: change(last.options) }))}
        />
      );
    case "trueOrFalse":
      return (
        <Picks
          label={t("The statement is")}
          isSingle
          options={[
            ["true", t("True")],
            ["false", t("False")],
          ]}
          value={[String(draft.isTrue)]}
          onChange={([value]) => set({ isTrue: value === "true" })}
        />
      );
    case "word":
      return (
        <TextArea
          label={t("Right answers")}
          hint={t("One on each line. Capital letters and extra spaces make no difference.")}
          value={draft.accepted}
          onChange={(accepted) => set({ accepted })}
        />
      );
    case "number":
      return (
        <div className="pair">
          <TextField label={t("Right number")} value={draft.value} onChange={(value) => set({ value })} />
          <TextField
            label={t("Give or take")}
            hint={t("Empty if it must be exact.")}
            inputMode="decimal"
            value={draft.tolerance}
            onChange={(tolerance) => set({ tolerance })}
          />
          <TextField
            label={t("Unit")}
            hint={t("Such as cm or £.")}
            value={draft.unit}
            onChange={(unit) => set({ unit })}
          />
        </div>
      );
    case "matching":
      return (
        <>
          <Lines
            legend={t("Pairs: pupils see the matches shuffled")}
            noun="item"
            takesPictures
            lines={draft.pairs}
            edit={(change) => edit((last) => ({ ...last, pairs: change(last.pairs) }))}
          />
          <TextArea
            label={t("Spare matches")}
            hint={t("Wrong ones to mix in, one on each line.")}
            rows={2}
            value={draft.spare}
            onChange={(spare) => set({ spare })}
          />
        </>
      );
    case "oneFromEach":
      return (
        <>
          {draft.groups.map(({ key, options }, index) => (
            <Lines
              key={key}
              legend={`Group ${index + 1}: choose the right one`}
              noun={`group ${index + 1} option`}
              mark="radio"
              lines={options}
              edit={(change) =>
                set({
                  groups: draft.groups
                    .map((group) => (group.key === key ? { key, options: change(options) } : group))
                    .filter((group) => group.options.length > 0),
                })
              }
            />
          ))}
          <Button icon="plus" onClick={() => set({ groups: [...draft.groups, newGroup()] })}>
            {t("Add a group")}
          </Button>
        </>
      );
  }
}

interface LinesProps {
  legend: string;
  noun: string;
  /** How a right option is marked. Without it, each line has a match. */
  mark?: "radio" | "checkbox";
  takesPictures?: boolean;
  lines: Line[];
  edit: Edit<Line[]>;
}

function Lines({ legend, noun, mark, takesPictures = false, lines, edit }: LinesProps): ReactElement {
  const group = useId();
  const change = (key: number, part: Partial<Line>): void =>
    edit((all) => all.map((line) => (line.key === key ? { ...line, ...part } : line)));
  const choose = (key: number): void => edit((all) => all.map((line) => ({ ...line, isRight: line.key === key })));
  const firstRight = lines.find(({ isRight }) => isRight);
  return (
    <fieldset className="pile">
      <legend>{legend}</legend>
      {lines.map((line, place) => {
        const name = `${noun} ${mark ? String.fromCharCode(65 + place) : place + 1}`;
        const label = name.charAt(0).toUpperCase() + name.slice(1);
        const box = (text: string, part: "text" | "match"): ReactElement => (
          <textarea
            rows={line[part].split("\n").length}
            dir="auto"
            aria-label={text}
            placeholder={text}
            value={line[part]}
            onChange={(event) => change(line.key, { [part]: event.target.value })}
          />
        );
        return (
          <div key={line.key} className="pile tight">
            <div className="answer-line">
              {mark && (
                <label>
                  <input
                    type={mark}
                    name={group}
                    aria-label={`${label} is right`}
                    checked={mark === "radio" ? line === firstRight : line.isRight}
                    onChange={() =>
                      mark === "radio" ? choose(line.key) : change(line.key, { isRight: !line.isRight })
                    }
                  />
                </label>
              )}
              <div className="answer-texts">
                {box(label, "text")}
                {!mark && box(`Match ${place + 1}`, "match")}
              </div>
              {takesPictures && (
                <AddPicture
                  isIcon
                  label={t("Add a picture to {name}", { name })}
                  onAdd={(picture) => change(line.key, { picture })}
                />
              )}
              <IconButton
                icon="close"
                label={t("Remove {name}", { name })}
                onClick={() => edit((all) => all.filter(({ key }) => key !== line.key))}
              />
            </div>
            {line.picture && (
              <ChosenPicture
                name={`the picture of ${name}`}
                picture={line.picture}
                onChange={(picture) => change(line.key, { picture })}
              />
            )}
          </div>
        );
      })}
      {lines.length < 26 && (
        <Button look="quiet" icon="plus" onClick={() => edit((all) => [...all, newLine()])}>
          {mark ? t("Add an option") : t("Add a pair")}
        </Button>
      )}
    </fieldset>
  );
}
