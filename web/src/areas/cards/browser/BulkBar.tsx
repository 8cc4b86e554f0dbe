import { type ReactElement, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import { count, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { SelectField, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Switcher } from "../../../ui/Switcher";
import { attemptAsync } from "../../../ui/Toast";
import { fullName } from "../stacks/fullName";
import { MoreDialog } from "./MoreDialog";
import { ReplaceDialog } from "./ReplaceDialog";
import type { Bulk } from "./useBulkWork";

/** Deleting more cards than this asks first, since undo lasts only while the browser is open. */
const fewCards = 20;

interface Props {
  cards: ReadonlySet<string>;
  /** Whether the cards are a followed stack's, and so have only their schedules changed. */
  isFollowed: boolean;
  /** Whether every one of them is suspended. */
  areSuspended: boolean;
  onChange: (change: Bulk) => Promise<void>;
}

export function BulkBar({ cards, isFollowed, areSuspended, onChange }: Props): ReactElement {
  const [open, setOpen] = useState<"tag" | "move" | "delete" | "more" | "replace" | null>(null);
  const dialog = { cards: count(cards.size, "card"), onChange, onClose: () => setOpen(null) };
  const now = (change: "suspend" | "unsuspend" | "delete") => (): void => void attemptAsync(() => onChange({ change }));
  return (
    <>
      <fieldset className="bulk-bar" aria-label={t("Change the selected cards")}>
        {!isFollowed && (
          <Button icon="tag" onClick={() => setOpen("tag")}>
            {t("Tag|verb: give cards a tag")}
          </Button>
        )}
        {!isFollowed && (
          <Button icon="swap" onClick={() => setOpen("move")}>
            {t("Move|cards to another stack")}
          </Button>
        )}
        <Button icon={areSuspended ? "play" : "pause"} onClick={now(areSuspended ? "unsuspend" : "suspend")}>
          {areSuspended ? t("Resume|stop suspending cards") : t("Suspend")}
        </Button>
        {!isFollowed && (
          <Button icon="trash" look="bad" onClick={cards.size > fewCards ? () => setOpen("delete") : now("delete")}>
            {t("Delete")}
          </Button>
        )}
        <Button icon="more" onClick={() => setOpen("more")}>
          {t("More")}
        </Button>
      </fieldset>
      {open === "more" && <MoreDialog {...dialog} isFollowed={isFollowed} onReplace={() => setOpen("replace")} />}
      {open === "replace" && <ReplaceDialog cards={[...cards]} onReplace={onChange} onClose={dialog.onClose} />}
      {open === "tag" && <TagDialog {...dialog} />}
      {open === "move" && <MoveDialog {...dialog} />}
      {open === "delete" && (
        <Confirm
          title={t("Delete {cards}?", { cards: dialog.cards })}
          action={t("Delete")}
          isDanger
          onConfirm={now("delete")}
          onClose={dialog.onClose}
        >
          {t("They will go from all your devices. You can undo this until you leave this screen.")}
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
    <Dialog title={t("Tags of {cards}", { cards })} onClose={onClose}>
      <Form action={change === "tag" ? t("Add tags") : t("Remove tags")} onSubmit={() => onChange({ change, tags })}>
        <Switcher<typeof change>
          label={t("Add or remove")}
          options={[
            ["tag", t("Add")],
            ["untag", t("Remove")],
          ]}
          value={change}
          onChange={setChange}
        />
        <TextField label={t("Tags")} hint={t("Put commas between them.")} value={tags} onChange={setTags} />
      </Form>
    </Dialog>
  );
}

function MoveDialog({ cards, onChange, onClose }: DialogProps): ReactElement {
  const stacks = useAnswer("stacks", {}).filter(({ follows }) => !follows);
  const [stack, setStack] = useState("");
  return (
    <Dialog title={t("Move {cards}", { cards })} onClose={onClose}>
      <Form action={t("Move cards")} disabled={!stack} onSubmit={() => onChange({ change: "move", stack })}>
        <SelectField
          label={t("To stack")}
          hint={t("Each card takes its history with it.")}
          options={[["", t("Choose a stack")], ...stacks.map((each): [string, string] => [each.id, fullName(each)])]}
          value={stack}
          onChange={setStack}
        />
      </Form>
    </Dialog>
  );
}
