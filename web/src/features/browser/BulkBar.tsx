import { type ReactElement, useState } from "react";
import { useAnswer } from "../../device/desk";
import type { BulkChange } from "../../rules/study";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { SelectField, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Switcher } from "../../ui/Switcher";
import { request } from "../../ui/Toast";
import { count } from "../../ui/words";

/** Deleting more cards than this asks first, since undo lasts only while the browser is open. */
const fewCards = 20;

interface Props {
  cards: number;
  /** Whether the cards are a followed stack's, and so can only be suspended. */
  isFollowed: boolean;
  /** Whether every one of them is suspended. */
  areSuspended: boolean;
  onChange: (change: BulkChange) => Promise<void>;
}

export function BulkBar({ cards, isFollowed, areSuspended, onChange }: Props): ReactElement {
  const [open, setOpen] = useState<"tag" | "move" | "delete" | null>(null);
  const dialog = { cards: count(cards, "card"), onChange, onClose: () => setOpen(null) };
  const now = (change: "suspend" | "unsuspend" | "delete") => (): void => void request(() => onChange({ change }));
  return (
    <>
      <fieldset className="bulk-bar" aria-label="Change the selected cards">
        {!isFollowed && (
          <Button icon="tag" onClick={() => setOpen("tag")}>
            Tag
          </Button>
        )}
        {!isFollowed && (
          <Button icon="swap" onClick={() => setOpen("move")}>
            Move
          </Button>
        )}
        <Button icon={areSuspended ? "play" : "pause"} onClick={now(areSuspended ? "unsuspend" : "suspend")}>
          {areSuspended ? "Resume" : "Suspend"}
        </Button>
        {!isFollowed && (
          <Button icon="trash" look="bad" onClick={cards > fewCards ? () => setOpen("delete") : now("delete")}>
            Delete
          </Button>
        )}
      </fieldset>
      {open === "tag" && <TagDialog {...dialog} />}
      {open === "move" && <MoveDialog {...dialog} />}
      {open === "delete" && (
        <Confirm
          title={`Delete ${dialog.cards}?`}
          action="Delete"
          isDanger
          onConfirm={now("delete")}
          onClose={dialog.onClose}
        >
          They will go from all your devices. You can undo this until you leave this screen.
        </Confirm>
      )}
    </>
  );
}

interface DialogProps extends Pick<Props, "onChange"> {
  cards: string;
  onClose: () => void;
}

function TagDialog({ cards, onChange, onClose }: DialogProps): ReactElement {
  const [change, setChange] = useState<"tag" | "untag">("tag");
  const [tags, setTags] = useState("");
  return (
    <Dialog title={`Tags of ${cards}`} onClose={onClose}>
      <Form action={change === "tag" ? "Add tags" : "Remove tags"} onSubmit={() => onChange({ change, tags })}>
        <Switcher<typeof change>
          label="Add or remove"
          options={[
            ["tag", "Add"],
            ["untag", "Remove"],
          ]}
          value={change}
          onChange={setChange}
        />
        <TextField label="Tags" hint="Put commas between them." value={tags} onChange={setTags} />
      </Form>
    </Dialog>
  );
}

function MoveDialog({ cards, onChange, onClose }: DialogProps): ReactElement {
  const stacks = useAnswer("stacks", {}).filter(({ follows }) => !follows);
  const [stack, setStack] = useState("");
  return (
    <Dialog title={`Move ${cards}`} onClose={onClose}>
      <Form action="Move cards" disabled={!stack} onSubmit={() => onChange({ change: "move", stack })}>
        <SelectField
          label="To stack"
          hint="Each card takes its history with it."
          options={[["", "Choose a stack"], ...stacks.map(({ id, title }): [string, string] => [id, title])]}
          value={stack}
          onChange={setStack}
        />
      </Form>
    </Dialog>
  );
}
