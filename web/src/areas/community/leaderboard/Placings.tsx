import type { ReactElement } from "react";
import type { Reply } from "../../../device/data/request";
import { figure } from "../../../text/formats";
import { richPlural } from "../../../text/rich";
import { count, t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { Avatar } from "../people/Avatar";

type Placing = Reply<"GET /api/v1/leaderboard">["placings"][number];

/** In a group, some who are ranked have no profile that the learner may open. */
export function Placings({ placings }: { placings: (Placing & { hasProfile?: boolean })[] }): ReactElement {
  return (
    <ol className="rows placings">
      {placings.map(({ rank, person, points, cards, isYou, hasProfile = true }) => {
        const content = (
          <>
            <span className="place" data-medal={points > 0 ? rank : undefined}>
              {figure(rank)}
            </span>
            <Avatar person={person} />
            <span className="grow">
              <bdi className="row-title">{person.name}</bdi>
              {isYou && ` ${t("(you)")}`}
              <span className="soft small block">{count(cards, "card")}</span>
            </span>
            <span className="placing-points soft small">
              {richPlural(points, "<strong>{n}</strong> point", "<strong>{n}</strong> points", { strong: <strong /> })}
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
