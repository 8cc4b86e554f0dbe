import type { CSSProperties, ReactElement } from "react";
import type { Goal } from "../../../rules/rewards";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Cover } from "../../../ui/Row";
import { BadgeArt } from "./BadgeArt";

/** A challenge or a badge in a `ul.goals`, with a bar that grows from where it stood before. */
export function GoalBar({ goal: { title, badge, task, goal, from, done, prize } }: { goal: Goal }): ReactElement {
  const isDone = done >= goal;
  const widths = { "--from": `${(100 * from) / goal}%`, "--to": `${(100 * done) / goal}%` } as CSSProperties;
  const worth = isDone
    ? plural(prize, "Challenge finished: {n} point", "Challenge finished: {n} points")
    : plural(prize, "Challenge worth {n} point", "Challenge worth {n} points");
  return (
    <li className="goal">
      {badge ? <BadgeArt badge={badge} isLocked /> : <Cover icon="flag" tint={isDone ? 2 : 4} />}
      <div className="grow">
        <strong>{said(title)}</strong> <span className="soft small block">{task ? said(task) : worth}</span>
        <div className="goal-line small">
          <span className={isDone ? "goal-bar full" : "goal-bar"} style={widths} />
          {isDone ? <Icon name="tick" /> : <strong>{t("{done} of {goal}", { done, goal })}</strong>}
        </div>
      </div>
    </li>
  );
}
