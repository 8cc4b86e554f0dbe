import { type ReactElement, type ReactNode, useState } from "react";
import type { Reply } from "../../../device/data/request";
import { Link } from "../../../ui/Link";

export type Person = Reply<"GET /api/v1/friends">["items"][number];

/** One of six colours, always the same for an id. */
export function tintOf(id: string): number {
  return Number.parseInt(id.slice(0, 4), 16) % 6 || 0;
}

/** Someone's picture, or their initial. It always stands beside their name, so it needs no description. */
export function Avatar({ person, isLarge }: { person: Person; isLarge?: boolean }): ReactElement {
  const [failed, setFailed] = useState("");
  const { id, name, picture } = person;
  const className = isLarge ? ("avatar big" as const) : "avatar";
  if (picture && picture !== failed) {
    return <img className={className} src={picture} alt="" onError={() => setFailed(picture)} />;
  }
  return (
    <span className={className} data-tint={tintOf(id)} aria-hidden="true">
      {[...name][0]?.toUpperCase()}
    </span>
  );
}

export function PersonLink({ person }: { person: Person }): ReactElement {
  return (
    <Link to={`/people/${person.id}`} className="person-link">
      <bdi>{person.name}</bdi>
    </Link>
  );
}

interface RowProps {
  person: Person;
  /** For someone whose profile may not be open to the learner. */
  isPlain?: boolean;
  /** Shown beside the name. */
  detail?: ReactNode;
  children?: ReactNode;
}

/** An item of a `ul.rows` with buttons at its end. */
export function PersonRow({ person, isPlain, detail, children }: RowProps): ReactElement {
  return (
    <li className="row">
      <Avatar person={person} />
      <span className="grow">
        {isPlain ? <bdi className="row-title">{person.name}</bdi> : <PersonLink person={person} />} {detail}
      </span>
      <span className="row-actions">{children}</span>
    </li>
  );
}
