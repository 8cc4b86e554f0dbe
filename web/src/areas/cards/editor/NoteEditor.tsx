import { type ReactElement, useDeferredValue, useEffect, useMemo, useState } from "react";
import { draftsOf, writeDraft } from "../../../device/drafts";
import { newId } from "../../../device/ids";
import { act, ask, dataOwner, useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { type CardNote, type CardRules, useCardRules } from "../../../rules/cards";
import type { NoteChanges, Sibling } from "../../../rules/notes";
import type { Languages } from "../../../rules/study";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { Switcher } from "../../../ui/Switcher";
import { keepNow } from "../media/keeper";
import { CardSides } from "../sides/CardSides";
import richSheet from "../sides/rich.lazy.css";
import sheet from "./editor.lazy.css";
import { SideEditor } from "./SideEditor";

interface Props {
  stack: string;
  /** The card to edit. Without one, the editor stays open after each new card, since several are usually written. */
  card?: string;
  languages: Languages;
  onClose: () => void;
}

/** What has been typed and not saved. `cards` are as the editor first found them, so that no later edit is undone. */
interface Draft {
  note: CardNote;
  cards: Sibling[];
  link: string;
}

const kinds: [CardNote["kind"], string][] = [
  ["oneWay", t("One way")],
  ["bothWays", t("Both ways")],
  ["gaps", t("Gaps")],
];

const hints = {
  oneWay: "",
  bothWays: t("Makes two cards: one asks for the back, and one for the front."),
  gaps: t("Write a sentence, select a word and press “Make a gap”. Each gap becomes a card."),
};

export default function NoteEditor(props: Props): ReactElement {
  const rules = useEditorParts();
  return (
    <Dialog title={props.card ? t("Edit card") : t("Add a card")} onClose={props.onClose}>
      <OwnNote {...props} rules={rules} />
    </Dialog>
  );
}

/** The editor beside a list, which keeps the focus. `onClose` is called once the card is saved, or put back as it was. */
export function NotePane(props: Props & { onSaved: () => void }): ReactElement {
  return <OwnNote {...props} rules={useEditorParts()} />;
}

function useEditorParts(): CardRules {
  useSheet(richSheet);
  useSheet(sheet);
  return useCardRules();
}

type FormProps = Props & { rules: CardRules; onSaved?: () => void };

function OwnNote(props: FormProps): ReactElement {
  const { follows } = useAnswer("stack", { stack: props.stack });
  return follows ? (
    <Note>{t("You follow this stack, so only its author can change its cards. Make a copy to have your own.")}</Note>
  ) : (
    <NoteForm {...props} />
  );
}

function NoteForm({ stack, card, languages, onClose, onSaved, rules }: FormProps): ReactElement {
  const isPane = onSaved !== undefined;
  const [owner] = useState(dataOwner);
  const draftName = `card.${card ?? stack}`;
  const [draft, setDraft] = useState(() => new Map(draftsOf(owner)).get(draftName) as Draft | undefined);
  const [found] = useState(() => (card ? ask("siblings", { card }) : []));
  const cards = draft?.cards ?? found;
  const [sides] = useState(() => (card ? ask("sides", { card }) : null));
  const opened = useMemo(() => rules.call("openNote", { cards }).result, [rules, cards]);
  const [note, setNote] = useState(draft?.note ?? opened.note);
  const [added, setAdded] = useState(0);
  const change = (part: Partial<CardNote>): void => setNote((before) => ({ ...before, ...part }));
  const hasGaps = note.kind === "gaps";

  useEffect(() => {
    const isTyped = card ? JSON.stringify(note) !== JSON.stringify(opened.note) : note.front + note.back !== "";
    const link = card ? `/cards/${card}` : `/stacks/${stack}`;
    writeDraft(owner, draftName, isTyped ? ({ note, cards, link } satisfies Draft) : null);
  }, [note]);

  function discard(): void {
    writeDraft(owner, draftName, null);
    onClose();
  }

  function startAfresh(): void {
    setDraft(undefined);
    setNote(rules.call("openNote", { cards: found }).result.note);
  }

  function save(): void {
    const changes = rules.call("noteChanges", { cards, note, name: newId() }).result;
    act("saveNote", { stack, ...changes });
    keepNow();
    if (card) {
      discard();
      onSaved?.();
      return;
    }
    setDraft(undefined);
    change({ front: "", back: "" });
    setAdded(added + changes.cards.length);
  }

  return (
    <>
      <Form
        action={card ? t("Save") : t("Add card")}
        onSubmit={save}
        others={<Button onClick={added > 0 ? onClose : discard}>{added > 0 ? t("Done") : t("Cancel")}</Button>}
      >
        {draft && (
          <Note>
            {t("You were writing this, and had not saved it.")}{" "}
            <button type="button" className="link" onClick={startAfresh}>
              {t("Discard it")}
            </button>
          </Note>
        )}
        {opened.isAlone ? (
          cards.length > 1 && (
            <Note>{t("Only this card changes. Others that came from the same note stay as they are.")}</Note>
          )
        ) : (
          <div className="pile tight">
            <Switcher
              label={t("Kind of card")}
              options={kinds}
              value={note.kind}
              onChange={(kind) => change({ kind })}
            />
            {hints[note.kind] && <p className="soft small">{hints[note.kind]}</p>}
          </div>
        )}
        <SideEditor
          key={`front ${added} ${!draft}`}
          side={hasGaps ? "sentence" : "front"}
          language={sides?.front.language ?? languages.frontLanguage}
          markup={note.front}
          takesFocus={!isPane}
          onChange={(front) => change({ front })}
        />
        <SideEditor
          key={`back ${added} ${!draft}`}
          side={hasGaps ? "extra" : "back"}
          language={hasGaps ? "" : (sides?.back.language ?? languages.backLanguage)}
          markup={note.back}
          onChange={(back) => change({ back })}
        />
        <TextField
          label={t("Tags (optional)")}
          value={typeof note.tags === "string" ? note.tags : note.tags.join(", ")}
          onChange={(tags) => change({ tags })}
        />
        <Preview note={note} cards={cards} languages={languages} rules={rules} />
      </Form>
      <p className="good-text" role="status">
        {added > 0 && plural(added, "{n} card added.", "{n} cards added.")}
      </p>
    </>
  );
}

interface PreviewProps {
  note: CardNote;
  cards: Sibling[];
  languages: Languages;
  rules: CardRules;
}

/** The cards that saving would make, unless that is plain to see. What is wrong with a note is said on saving. */
function Preview({ note, cards, languages, rules }: PreviewProps): ReactElement | null {
  const settled = useDeferredValue(note);
  const changes = useMemo((): NoteChanges | null => {
    try {
      return rules.call("noteChanges", { cards, note: settled, name: "" }).result;
    } catch {
      return null;
    }
  }, [rules, cards, settled]);
  if (!changes) return null;
  const made = changes.cards.map((text, place) => ({ text, place }));
  return (
    <>
      {(settled.kind !== "oneWay" || /\\[([]/.test(settled.front + settled.back)) && (
        <ul className="rows" aria-label={t("Preview")}>
          {made.map(({ text, place }) => (
            <li key={place} className="row">
              <CardSides card={text} languages={languages} />
            </li>
          ))}
        </ul>
      )}
      {changes.removed.length > 0 && (
        <Note>
          {plural(
            changes.removed.length,
            "Saving deletes {n} card made from this one.",
            "Saving deletes {n} cards made from this one.",
          )}
        </Note>
      )}
    </>
  );
}
