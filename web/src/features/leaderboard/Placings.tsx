import type { ReactElement } from "react";
import { Link } from "../../ui/Link";
import { Avatar } from "../friends/Avatar";
import type { Reply } from "../friends/remote";
import "./leaderboard.css";
import { count } from "../../text/words";

type Placing = Reply<"GET /api/v1/leaderboard">["placings"][number];

const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** "1st", "12th". */
export function ordinal(rank: number): string {
  return rank + (endings[new Intl.PluralRules("en-GB", { type: "ordinal" }).select(rank)] ?? "th");
}

/** In a group, some who are ranked have no profile that the learner may open. */
export function Placings({ placings }: { placings: (Placing & { hasProfile?: boolean })[] }): ReactElement {
  return (
    <ol className="rows placings">
      {placings.map(({ rank, person, points, cards, isYou, hasProfile = true }) => {
        const content = (
          <>
            <span className="place" data-medal={points > 0 ? rank : undefined}>
              {rank}
            </span>
            <Avatar person={person} />
            <span className="grow">
              <bdi className="row-title">{person.name}</bdi>
              {isYou && " (you)"}
              <span className="soft small block">{count(cards, "card")}</span>
            </span>
            <span className="placing-points soft small">
              <strong>{points.toLocaleString("en-GB")}</strong> {points === 1 ? "point" : "points"}
            </span>
          </>
        );
        return (
          <li key={person.id}>
            {hasProfile ? (
              <Link to={isYou ? "/me/profile" : `/people/${person.id}`} className={isYou ? "row is-you" : "row"}>
                {content}
              </Link>
            ) : (
              <div className="row">{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
