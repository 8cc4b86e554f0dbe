import { type ReactElement, useState } from "react";
import { newId } from "../../../device/ids";
import { type Format, useBank } from "../../../rules/practice";
import { Refusal } from "../../../text/refusal";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { TextField, Tick } from "../../../ui/Field";
import { FileButton } from "../../../ui/FileButton";
import { Form } from "../../../ui/Form";
import { LongField } from "../../../ui/LongField";
import { Missing } from "../../../ui/Missing";
import { readText } from "../../../ui/readText";
import { go } from "../../../ui/router";
import { Screen, Section } from "../../../ui/Screen";
import { saveFile } from "../../../ui/saveFile";
import { attempt, attemptAsync, toast } from "../../../ui/Toast";
import { moved, withItem } from "./listEdits";
import { NumberField } from "./NumberField";
import { saveFormat, useOwnFormats } from "./ownFormats";
import { newSection, SectionFields } from "./SectionFields";
import { paperLength } from "./wording";

function copyOf(format: Format): Format {
  const sections = format.sections.map((section) => ({ ...section, title: said(section.title) }));
  return { ...format, id: newId(), title: t("{title} (my copy)", { title: said(format.title) }), about: "", sections };
}

/** Changes one of the learner's own formats, or makes one from Swot's. */
export default function FormatScreen({ paper }: { paper: string }): ReactElement {
  const own = useOwnFormats().find((each) => each.paper === paper)?.format;
  const { papers } = useBank([]).call("catalogue", {}).result;
  const shipped = papers.find((each) => each.paper === paper)?.format;
  const [start] = useState(() => own ?? (shipped && copyOf(shipped)));
  return start ? <FormatEditor paper={paper} start={start} /> : <Missing />;
}

function FormatEditor({ paper, start }: { paper: string; start: Format }): ReactElement {
  const bank = useBank([]);
  const [{ subjects }] = useState(() => bank.call("catalogue", {}).result);
  const [format, setFormat] = useState(start);
  const { id, sections, writing } = format;
  const change = (members: Partial<Format>): void => setFormat({ ...format, ...members });
  const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);
  const questions = total(sections.flatMap(({ blocks }) => blocks.map((block) => block.count)));

  function checked(): Format {
    const tasks = writing?.tasks.filter((task) => task.trim()) ?? [];
    return bank.call("checkFormat", { format: { ...format, writing: writing && { ...writing, tasks } } }).result;
  }

  function save(): void {
    saveFormat(id, checked());
    go(`/papers/${id}`, { replace: true });
    toast(t("Saved. You can sit it, print it or set it for a class."));
  }

  function remove(): void {
    go("/papers", { replace: true });
    saveFormat(id, null);
    toast(t("The format is deleted."), () => saveFormat(id, start));
  }

  async function load(file: File): Promise<void> {
    const notAFormat = new Refusal("unreadable", t("This is not the file of a format. Its name should end in .json."));
    const text = file.size > 100_000 ? "" : await readText(file);
    const loaded = await new Response(text).json().catch(() => Promise.reject(notAFormat));
    setFormat(bank.call("checkFormat", { format: { ...loaded, id } }).result);
    toast(t("It is loaded. Save it to keep it."), () => setFormat(format));
  }

  function download(): void {
    saveFile(`${format.title}.json`, new TextEncoder().encode(JSON.stringify(checked(), null, 2)));
  }

  return (
    <Screen title={t("Exam format")} back={{ to: `/papers/${paper}`, label: t("Timed paper") }}>
      <Form
        action={t("Save")}
        onSubmit={save}
        others={
          paper === id && (
            <Button look="danger" icon="trash" onClick={remove}>
              {t("Delete")}
            </Button>
          )
        }
      >
        <TextField label={t("Title")} value={format.title} maxLength={80} onChange={(title) => change({ title })} />
        {sections
          .map((section, place) => ({ section, place }))
          .map(({ section, place }) => (
            <SectionFields
              key={place}
              number={place + 1}
              subjects={subjects}
              value={section}
              onChange={(changed) => change({ sections: withItem(sections, place, changed) })}
              onMoveUp={place > 0 ? () => change({ sections: moved(sections, place, place - 1) }) : undefined}
              onRemove={() => {
                change({ sections: withItem(sections, place, null) });
                toast(t("The section is taken out."), () => change({ sections }));
              }}
            />
          ))}
        <Button icon="plus" onClick={() => change({ sections: [...sections, newSection()] })}>
          {t("Add a section")}
        </Button>
        <Tick
          label={t("End with a writing task")}
          value={Boolean(writing)}
          onChange={(isOn) =>
            change({ writing: isOn ? (start.writing ?? { minutes: 30, planning: 5, tasks: [] }) : undefined })
          }
        />
        {writing && (
          <div className="panel pile">
            <div className="pair">
              <NumberField
                label={t("Minutes in all")}
                value={writing.minutes}
                onChange={(minutes) => change({ writing: { ...writing, minutes } })}
              />
              <NumberField
                label={t("Minutes for planning")}
                value={writing.planning ?? 0}
                onChange={(planning) => change({ writing: { ...writing, planning } })}
              />
            </div>
            <LongField
              label={t("Tasks")}
              hint={t("One to a line. Each paper sets one of them. Swot’s own are model-written.")}
              value={writing.tasks.join("\n")}
              onChange={(text) => change({ writing: { ...writing, tasks: text.split("\n") } })}
            />
          </div>
        )}
        <p role="status">
          <strong>{paperLength(questions, total(sections.map((section) => section.minutes)))}</strong>
        </p>
      </Form>
      <Section title={t("Share it as a file")}>
        <div className="buttons">
          <Button icon="download" onClick={() => attempt(download)}>
            {t("Save as a file")}
          </Button>
          <FileButton
            label={t("Load from a file")}
            icon="upload"
            accept=".json,application/json"
            onChoose={(file) => attemptAsync(() => load(file))}
          />
        </div>
      </Section>
    </Screen>
  );
}
