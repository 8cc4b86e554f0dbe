import { type ReactElement, useState } from "react";
import type { Catalogue } from "../../../rules/practice";
import type { ExamFormatBlock as Block, ExamFormatSection as Section } from "../../../rules/types";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { SelectField, TextField } from "../../../ui/Field";
import { withItem } from "./listEdits";
import { NumberField } from "./NumberField";
import { TopicPicker } from "./TopicPicker";

interface Props<Value> {
  number: number;
  subjects: Catalogue["subjects"];
  value: Value;
  onChange: (value: Value) => void;
  onRemove?: () => void;
  onMoveUp?: () => void;
}

const newBlock: Block = { from: ["maths"], count: 10 };

export function newSection(): Section {
  return { title: t("New section"), minutes: 10, examples: 0, blocks: [newBlock] };
}

export function SectionFields({ number, subjects, value, onChange, onRemove, onMoveUp }: Props<Section>): ReactElement {
  const { blocks } = value;
  const change = (members: Partial<Section>): void => onChange({ ...value, ...members });
  return (
    <section className="panel pile" aria-label={t("Section {number}", { number })}>
      <div className="beside">
        <h2 className="grow">{t("Section {number}", { number })}</h2>
        {onMoveUp && <IconButton icon="up" label={t("Move this section up")} onClick={onMoveUp} />}
        <IconButton icon="trash" label={t("Take this section out")} onClick={onRemove} />
      </div>
      <TextField
        label={t("Name of the section")}
        value={value.title}
        maxLength={80}
        onChange={(title) => change({ title })}
      />
      <div className="pair">
        <NumberField label={t("Minutes")} value={value.minutes} onChange={(minutes) => change({ minutes })} />
        <NumberField
          label={t("Examples first")}
          value={value.examples ?? 0}
          onChange={(examples) => change({ examples })}
        />
      </div>
      {blocks
        .map((block, place) => ({ block, place }))
        .map(({ block, place }) => (
          <BlockFields
            key={place}
            number={place + 1}
            subjects={subjects}
            value={block}
            onChange={(changed) => change({ blocks: withItem(blocks, place, changed) })}
            onRemove={blocks.length > 1 ? () => change({ blocks: withItem(blocks, place, null) }) : undefined}
          />
        ))}
      <Button look="quiet" icon="plus" onClick={() => change({ blocks: [...blocks, newBlock] })}>
        {t("Add a block of questions")}
      </Button>
    </section>
  );
}

function BlockFields({ number, subjects, value, onChange, onRemove }: Props<Block>): ReactElement {
  const [isPicking, setPicking] = useState(false);
  const { from, types } = value;
  const topics = subjects.flatMap((subject) => subject.topics);
  const single: [string, string][] = [
    ...subjects.map(({ id, title }): [string, string] => [id, t("All of {subject}", { subject: said(title) })]),
    ["patterns", t("Non-verbal reasoning: patterns")],
    ["spatial", t("Non-verbal reasoning: spatial")],
    ...topics.map(({ id, title }): [string, string] => [id, said(title)]),
  ];
  const chosen: [string, string][] =
    from.length === 1 ? [] : [[from.join(), plural(from.length, "{n} topic chosen", "{n} topics chosen")]];
  const isOneTopic = from.length === 1 && topics.some(({ id }) => id === from[0]);
  const runs = [...new Set([1, 2, 3, 4, 5, 6, 8, 10, types ?? 1])];
  return (
    <>
      <hr />
      <SelectField
        label={t("Block {number}: topics", { number })}
        options={[...chosen, ["several", t("Choose several…")], ...single]}
        value={from.join()}
        onChange={(picked) =>
          picked === "several" ? setPicking(true) : onChange({ ...value, from: picked.split(","), types: undefined })
        }
      />
      <div className="pair">
        <NumberField label={t("Questions")} value={value.count} onChange={(count) => onChange({ ...value, count })} />
        {!isOneTopic && (
          <SelectField
            label={t("Order|of a block’s questions")}
            options={[
              ["", t("Mixed up")],
              ...runs.map((each): [string, string] => [
                String(each),
                plural(each, "{n} type only", "{n} types, in runs"),
              ]),
            ]}
            value={String(types ?? "")}
            onChange={(picked) => onChange({ ...value, types: Number(picked) || undefined })}
          />
        )}
      </div>
      {onRemove && (
        <Button look="quiet" icon="trash" onClick={onRemove}>
          {t("Take block {number} out", { number })}
        </Button>
      )}
      {isPicking && (
        <Dialog title={t("Choose several topics")} onClose={() => setPicking(false)}>
          <TopicPicker
            subjects={subjects}
            value={from.filter((name) => topics.some(({ id }) => id === name))}
            onChange={(picked) => onChange({ ...value, from: picked })}
          />
          <Button look="main" onClick={() => setPicking(false)}>
            {t("Done")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
