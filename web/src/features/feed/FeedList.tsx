import type { ReactElement } from "react";
import { ButtonLink } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { Cover } from "../../ui/Row";
import { BadgeArt, CourseBadge } from "../badges/BadgeArt";
import { isBadge } from "../badges/drawings";
import { Avatar, PersonLink } from "../friends/Avatar";
import { type Reply, report, request } from "../friends/remote";
import "./feed.css";
import { count, t } from "../../text/words";

type Entry = Reply<"GET /api/v1/feed">["items"][number];

export function FeedList({ entries }: { entries: Entry[] }): ReactElement {
  return (
    <ul className="pile">
      {entries.map((entry) => (
        <li key={entry.id} className="panel feed-entry">
          <div className="pictured">
            <Avatar person={entry.person} />
            <p className="grow">
              {entry.isYou ? <strong>{t("You")}</strong> : <PersonLink person={entry.person} />} {entry.text}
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
          <Icon name="star" /> {count(congratulations.count, "friend says", "friends say")} well done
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
        {count > 0 ? `${label} · ${count}` : label}
      </button>
    );
  }
  return (
    <div className="chips">
      {cheer("like", t("Like"), "heart")}
      {cheer("congratulations", t("Well done"), "star")}
    </div>
  );
}

function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return t("Just now");
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  if (minutes < 24 * 60) return `${count(Math.floor(minutes / 60), "hour")} ago`;
  if (minutes < 7 * 24 * 60) return `${count(Math.floor(minutes / (24 * 60)), "day")} ago`;
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "long" });
}
