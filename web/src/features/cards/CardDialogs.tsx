import { type ReactElement, useState } from "react";
import { act } from "../../device/desk";
import type { Card, CardText, Languages } from "../../rules/study";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { count } from "../../ui/words";
import { CardFields } from "./CardFields";

interface Props {
  languages: Languages;
  onClose: () => void;
}

/** Stays open after each card, since cards are usually written several at a time. */
export function AddCardDialog({ stack, languages, onClose }: Props & { stack: string }): ReactElement {
  const [text, setText] = useState<CardText>({ front: "", back: "", tags: "" });
  const [added, setAdded] = useState(0);

  function add(): void {
    act("addCards", { stack, cards: [text] });
    setText({ ...text, front: "", back: "" });
    setAdded(added + 1);
    document.querySelector<HTMLElement>("dialog textarea")?.focus();
  }

  return (
    <Dialog title="Add a card" onClose={onClose}>
      <Form
        action="Add card"
        onSubmit={add}
        others={<Button onClick={onClose}>{added > 0 ? "Done" : "Cancel"}</Button>}
      >
        <CardFields value={text} languages={languages} onChange={setText} />
      </Form>
      <p className="good-text" role="status">
        {added > 0 && `${count(added, "card")} added.`}
      </p>
    </Dialog>
  );
}

export function EditCardDialog({ card, languages, onClose }: Props & { card: Card }): ReactElement {
  const [was] = useState(card);
  const [text, setText] = useState<CardText>({ front: card.front, back: card.back, tags: card.tags });

  function save(): void {
    act("editCard", { card: was.id, was, ...text });
    onClose();
  }

  return (
    <Dialog title="Edit card" onClose={onClose}>
      <Form action="Save" onSubmit={save} others={<Button onClick={onClose}>Cancel</Button>}>
        <CardFields value={text} languages={languages} onChange={setText} />
      </Form>
    </Dialog>
  );
}
