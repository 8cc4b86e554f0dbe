import { type ReactElement, useState } from "react";
import { act, ask, useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import type { TypeDraft, TypeEffects } from "../../../rules/notes";
import { messageOf } from "../../../text/refusal";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { Screen, Section } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { FieldList, FieldName } from "./FieldList";
import { CodeField, TemplateFields } from "./TemplateFields";
import { TemplatePreview } from "./TemplatePreview";
import sheet from "./types.lazy.css";

export default function TypeScreen({ id }: { id: string }): ReactElement {
  useSheet(sheet);
  const saved = useAnswer("noteType", { type: id });
  // Only what the learner touches is saved, so that another device's edit of the rest holds.
  const [changes, setChanges] = useState<Partial<TypeDraft>>({});
  const [chosen, setChosen] = useState(0);
  const [naming, setNaming] = useState<number | null>(null);
  const [effects, setEffects] = useState<TypeEffects | null>(null);
  const draft = { ...saved, ...changes };
  const place = Math.min(chosen, draft.templates.length - 1);
  const change = (more: Partial<TypeDraft>): void => setChanges({ ...changes, ...more });

  function save(): void {
    act("editNoteType", { type: id, fields: changes });
    setChanges({});
    setEffects(null);
    toast(t("Note type saved."));
  }

  function review(): void {
    const found = ask("typeEffects", { type: id, fields: changes });
    if (found.addedCards + found.removedCards + found.emptiedNotes > 0) setEffects(found);
    else save();
  }

  function remove(): void {
    const mark = (deleted: boolean): null => act("editNoteType", { type: id, fields: { deleted } });
    try {
      mark(true);
    } catch (error) {
      toast(messageOf(error));
      return;
    }
    go("/note-types", { replace: true });
    toast(t("Note type deleted."), () => mark(false));
  }

  return (
    <Screen
      title={saved.name}
      above={plural(saved.notes, "{n} note", "{n} notes")}
      back={{ to: "/note-types", label: t("Note types") }}
      isWide
    >
      <div className="panes">
        <div>
          {saved.isFollowed ? (
            <Note>{t("This type came with a stack that you follow, so only its author can change it.")}</Note>
          ) : (
            <Form action={t("Save")} onSubmit={review} disabled={Object.keys(changes).length === 0}>
              <TextField label={t("Name")} value={draft.name} onChange={(name) => change({ name })} />
              <Section title={t("Fields")}>
                <FieldList type={draft} onChange={change} onName={setNaming} />
              </Section>
              <Section title={t("Templates")}>
                <TemplateFields type={draft} place={place} onChoose={setChosen} onChange={change} />
              </Section>
              <CodeField label={t("Style (CSS, optional)")} value={draft.css} onChange={(css) => change({ css })} />
            </Form>
          )}
          {saved.notes === 0 && (
            <Button look="bad" icon="trash" onClick={remove}>
              {t("Delete note type")}
            </Button>
          )}
        </div>
        <div className="template-preview">
          <TemplatePreview type={id} changes={changes} place={place} />
        </div>
      </div>
      {naming !== null && <FieldName type={draft} place={naming} onChange={change} onClose={() => setNaming(null)} />}
      {effects && (
        <Confirm
          title={t("Save these changes?")}
          action={t("Save")}
          isDanger={effects.removedCards + effects.emptiedNotes > 0}
          onConfirm={save}
          onClose={() => setEffects(null)}
        >
          {sentencesOf(effects).join(" ")}
        </Confirm>
      )}
    </Screen>
  );
}

function sentencesOf({ addedCards, removedCards, emptiedNotes }: TypeEffects): string[] {
  return [
    addedCards > 0 && plural(addedCards, "{n} card will be added.", "{n} cards will be added."),
    removedCards > 0 && plural(removedCards, "{n} card will be deleted.", "{n} cards will be deleted."),
    emptiedNotes > 0 &&
      plural(
        emptiedNotes,
        "{n} note will lose what it has in a removed field, for good.",
        "{n} notes will lose what they have in a removed field, for good.",
      ),
  ].filter((sentence) => sentence !== false);
}
