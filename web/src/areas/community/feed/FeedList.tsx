import type { ReactElement } from "react";
import { type Reply, request } from "../../../device/data/request";
import { dated, figure } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { said } from "../../../text/said";
import { count, joined, plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Icon, type IconName } from "../../../ui/Icon";
import { Cover } from "../../../ui/Row";
import { report } from "../../../ui/report";
import { BadgeArt, CourseBadge } from "../../accounts/rewards/BadgeArt";
import { isBadge } from "../../accounts/rewards/drawings";
import { Avatar, PersonLink } from "../people/Avatar";

type Entry = Reply<"GET /api/v1/feed">["items"][number];

export function FeedList({ entries }: { entries: Entry[] }): ReactElement {
  return (
    <ul className="pile">
      {entries.map((entry) => (
        <li key={entry.id} className="panel feed-entry">
          <div className="pictured">
            <Avatar person={entry.person} />
            <p className="grow">
              {rich("{who} {deed}|a line of the feed", {
                who: entry.isYou ? <strong>{t("You")}</strong> : <PersonLink person={entry.person} />,
                deed: said(entry.text),
              })}
              <time className="soft small block" dateTime={entry.at}>
                {ago(entry.at)}
              </time>
            </p>
            <Emblem entry={entry} />
          </div>
          {entry.kind === "stack" && <ButtonLink to={`/library/${entry.subject}`}>{t("See the stack")}</ButtonLink>}
          {entry.isYou ? <Received entry={entry} /> : <Cheers entry={entry} />}
        </li>
      ))}
    </ul>
  );
}

function Emblem({ entry: { kind, subject } }: { entry: Entry }): ReactElement {
  if (kind === "badge" && isBadge(subject)) return <BadgeArt badge={subject} />;
  if (kind === "course") return <CourseBadge course={subject} />;
  if (kind === "stack") return <Cover icon="cards" tint={0} />;
  if (kind === "streak") return <BadgeArt badge="kindling" />;
  if (kind === "weekWon") return <BadgeArt badge="champion" />;
  return kind === "lesson" ? <Cover icon="book" tint={4} /> : <Cover icon="flag" tint={2} />;
}

function Received({ entry: { likes, congratulations } }: { entry: Entry }): ReactElement | null {
  if (likes.count + congratulations.count === 0) return null;
  return (
    <p className="chips">
      {likes.count > 0 && (
        <span className="chip">
          <Icon name="heart" /> {count(likes.count, "like")}
        </span>
      )}
      {congratulations.count > 0 && (
        <span className="chip">
          <Icon name="star" /> {plural(congratulations.count, "{n} friend says well done", "{n} friends say well done")}
        </span>
      )}
    </p>
  );
}

function Cheers({ entry }: { entry: Entry }): ReactElement {
  function cheer(kind: "like" | "congratulations", label: string, icon: IconName): ReactElement {
    const { count, isYours } = kind === "like" ? entry.likes : entry.congratulations;
    const route = `${isYours ? "DELETE" : "PUT"} /api/v1/feed/:id/${kind}` as const;
    return (
      <button
        type="button"
        className="cheer"
        aria-pressed={isYours}
        onClick={() => report(request(route, undefined, { id: entry.id }))}
      >
        <Icon name={icon} />
        {joined(label, count > 0 && figure(count))}
      </button>
    );
  }
  return (
    <div className="chips">
      {cheer("like", t("Like|verb: approve of a friend’s news"), "heart")}
      {cheer("congratulations", t("Well done"), "star")}
    </div>
  );
}

function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return t("Just now");
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / (24 * 60))];
  if (hours < 1) return plural(minutes, "{n} minute ago", "{n} minutes ago");
  if (days < 1) return plural(hours, "{n} hour ago", "{n} hours ago");
  return days < 7 ? plural(days, "{n} day ago", "{n} days ago") : dated(time, { dateStyle: "long" });
}
