import type { ReactElement } from "react";
import type { Reply } from "../../../device/data/request";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Meter } from "../../../ui/Meter";
import { BadgeArt, CourseBadge } from "../../accounts/rewards/BadgeArt";

type Props = Partial<Reply<"GET /api/v1/badges">> & { isBrief?: boolean };

export function BadgeShelf({ badges = [], courses = [], isBrief }: Props): ReactElement {
  return (
    <ul className={isBrief ? "badge-shelf brief" : "badge-shelf"}>
      {courses.map(({ id, title, badge }) => (
        <li key={id} className="panel">
          <CourseBadge course={id} />
          <bdi className="row-title">{badge}</bdi>
          {!isBrief && <span className="soft small">{t("You finished “{title}”.", { title })}</span>}
        </li>
      ))}
      {badges.map(({ id, title, task, goal, progress, earnedAt }) => (
        <li key={id} className="panel">
          <BadgeArt badge={id} isLocked={!earnedAt} />
          <strong>{said(title)}</strong>
          {!isBrief && <span className="soft small">{said(task)}</span>}
          {!earnedAt && (
            <span className="badge-progress small">
              <Meter value={progress} max={goal} label={said(title)} />
              {t("{done} of {goal}", { done: progress, goal })}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
