import { type ReactElement, useState } from "react";
import { ask, useAnswer } from "../../../device/studyData";
import type { TagBranch } from "../../../rules/types";
import { count, t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Empty } from "../../../ui/Empty";

/** Tags are listed so many at a time. */
const step = 100;

interface Props {
  stack?: string;
  onSearch: (search: string) => void;
}

/** The tree that `::` makes of tags. A branch is only counted when it is opened. */
export function TagsDialog({ onClose, ...tree }: Props & { onClose: () => void }): ReactElement {
  return (
    <Dialog title={t("Tags")} onClose={onClose}>
      <Level {...tree} />
    </Dialog>
  );
}

function Level({ under, ...tree }: Props & { under?: string }): ReactElement {
  const branches = useAnswer("tagBranches", { stack: tree.stack, under });
  const [shown, setShown] = useState(step);
  if (branches.length === 0) {
    return <Empty icon="tag" title={t("No tags yet")} text={t("Select some cards, then press Tag.")} />;
  }
  return (
    <ul className="tag-tree">
      {branches.slice(0, shown).map((branch) => (
        <Branch key={branch.tag} branch={branch} {...tree} />
      ))}
      {branches.length > shown && (
        <li>
          <Button look="quiet" onClick={() => setShown(shown + step)}>
            {t("Show more")}
          </Button>
        </li>
      )}
    </ul>
  );
}

function Branch({ branch: { tag, title, cards, hasBranches }, ...tree }: Props & { branch: TagBranch }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const choose = (): void => tree.onSearch(ask("narrowSearch", { search: "", filters: [{ key: "tag", value: tag }] }));
  return (
    <li>
      <div className="choice-line">
        <button type="button" className="line-choice" onClick={choose}>
          <bdi>{title || "…"}</bdi> <span className="soft small">{count(cards, "card")}</span>
        </button>
        {hasBranches && (
          <IconButton
            icon={isOpen ? "up" : "down"}
            label={t("Tags under {tag}", { tag: title })}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        )}
      </div>
      {isOpen && <Level under={tag} {...tree} />}
    </li>
  );
}
