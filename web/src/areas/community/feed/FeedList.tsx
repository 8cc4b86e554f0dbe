import type { ReactElement } from "react";
import { type Reply, request } from "../../../device/data/request";
import { dated, figure } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { said } from "../../../text/said";
import { joined, plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Cover } from "../../../ui/Row";
import { report } from "../../../ui/report";
import { BadgeArt, CourseBadge } from "../../accounts/rewards/BadgeArt";
import { isBadge } from "../../accounts/rewards/drawings";
import { Avatar, PersonLink } from "../people/Avatar";

type Entry = Reply<"GET /api/v1/feed">["items"][number];
type Deed = Entry["deeds"][number];

const mostUnfolded = 3;

export function FeedList({ entries }: { entries: Entry[] }): ReactElement {
  return (
    <ul className="pile">
      {entries.map((entry) => (
        <Post key={entry.id} entry={entry} />
      ))}
    </ul>
  );
}

function Post({ entry }: { entry: Entry }): ReactElement | null {
  const [headline, ...others] = entry.deeds;
  if (!headline) return null;
  const folded = others.length > mostUnfolded + 1 ? others.splice(mostUnfolded) : [];
  return (
    <li className="panel feed-entry">
      <div className="pictured">
        <Avatar person={entry.person} />
        <p className="grow">
          {rich("{who} {deed}|a line of the feed", {
            who: entry.isYou ? <strong>{t("You")}</strong> : <PersonLink person={entry.person} />,
            deed: said(headline.words),
          })}
          <time className="soft small block" dateTime={entry.at}>
            {ago(entry.at)}
          </time>
        </p>
        <Emblem deed={headline} />
      </div>
      {others.length > 0 && <Deeds deeds={others} />}
      {folded.length > 0 && (
        <details>
          <summary>{plural(folded.length, "And {n} more", "And {n} more")}</summary>
          <Deeds deeds={folded} />
        </details>
      )}
      {headline.kind === "stack" && <ButtonLink to={`/library/${headline.subject}`}>{t("See the stack")}</ButtonLink>}
      {entry.isYou ? <Received entry={entry} /> : <Cheer entry={entry} />}
    </li>
  );
}

function Deeds({ deeds }: { deeds: Deed[] }): ReactElement {
  return (
    <ul className="feed-deeds">
      {deeds.map((deed, place) => (
        <li key={place}>
          <Emblem deed={deed} />
          <span>{said(deed.words)}</span>
        </li>
      ))}
    </ul>
  );
}

function Emblem({ deed: { kind, subject } }: { deed: Deed }): ReactElement {
  if (kind === "badge" && isBadge(subject)) return <BadgeArt badge={subject} />;
  if (kind === "course") return <CourseBadge course={subject} />;
  if (kind === "stack") return <Cover icon="cards" tint={0} />;
  if (kind === "streak") return <BadgeArt badge="kindling" />;
  if (kind === "weekWon") return <BadgeArt badge="champion" />;
  return kind === "lesson" ? <Cover icon="book" tint={4} /> : <Cover icon="flag" tint={2} />;
}

function Received({ entry: { cheers } }: { entry: Entry }): ReactElement | null {
  if (cheers.count === 0) return null;
  return (
    <p className="chips">
      <span className="chip">
        <Icon name="star" /> {plural(cheers.count, "{n} friend says well done", "{n} friends say well done")}
      </span>
    </p>
  );
}

function Cheer({ entry: { id, cheers } }: { entry: Entry }): ReactElement {
  const route = `${cheers.isYours ? "DELETE" : "PUT"} /api/v1/feed/:id/cheer` as const;
  return (
    <div className="chips">
      <button
        type="button"
        className="cheer"
        aria-pressed={cheers.isYours}
        onClick={() => report(request(route, undefined, { id }))}
      >
        <Icon name="star" />
        {joined(t("Well done"), cheers.count > 0 && figure(cheers.count))}
      </button>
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
