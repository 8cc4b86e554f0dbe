import { type ReactElement, useState } from "react";
import { readLocal, writeLocal } from "../../../device/localStore";
import { dataOwner } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import type { Stack } from "../../../rules/study";
import { count, joined, plural, t } from "../../../text/words";
import { IconButton } from "../../../ui/Button";
import { Link } from "../../../ui/Link";
import sheet from "./outline.lazy.css";

interface Props {
  top: Stack;
  /** In the tree's order, with all that are inside `top` among them. */
  stacks: Stack[];
}

/** The stacks inside one, as a tree that opens and closes. The device remembers which are open. */
export function Outline({ top, stacks }: Props): ReactElement {
  useSheet(sheet);
  const entry = `opened.${dataOwner}`;
  const [opened, setOpened] = useState(() => readLocal<string[]>(entry) ?? []);

  function toggle(id: string): void {
    const others = (readLocal<string[]>(entry) ?? []).filter((each) => each !== id);
    const now = opened.includes(id) ? others : [...others, id];
    writeLocal(entry, now);
    setOpened(now);
  }

  function level(parent: Stack): ReactElement {
    return (
      <ul aria-label={t("Inside {title}", { title: parent.title })}>
        {stacks
          .filter((stack) => stack.parent === parent.id)
          .map((stack) => (
            <li key={stack.id}>
              <Line stack={stack} isOpen={opened.includes(stack.id)} onToggle={() => toggle(stack.id)} />
              {stack.inside > 0 && opened.includes(stack.id) && level(stack)}
            </li>
          ))}
      </ul>
    );
  }

  return <div className="panel outline">{level(top)}</div>;
}

function Line({ stack, isOpen, onToggle }: { stack: Stack; isOpen: boolean; onToggle: () => void }): ReactElement {
  const { id, title, left } = stack;
  return (
    <div className="outline-line">
      {stack.inside > 0 ? (
        <IconButton
          icon={isOpen ? "down" : "forward"}
          label={t("Stacks inside {title}", { title })}
          aria-expanded={isOpen}
          onClick={onToggle}
        />
      ) : (
        <span className="outline-leaf" />
      )}
      <Link to={`/stacks/${id}`} className="outline-title">
        <bdi>{title}</bdi>{" "}
        <span className="soft small">
          {joined(count(stack.cards, "card"), stack.newPerDay === 0 && t("new cards paused"))}
        </span>
      </Link>
      {left > 0 && (
        <Link to={`/stacks/${id}/round`} className="outline-due">
          <span className="chip">{plural(left, "{n} due", "{n} due")}</span>
          <span className="unseen"> {t("in {title}|after 3 due", { title })}</span>
        </Link>
      )}
    </div>
  );
}
