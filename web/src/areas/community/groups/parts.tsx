import { type ReactElement, useState } from "react";
import { account } from "../../../device/account";
import type { Reply } from "../../../device/data/request";
import { useSheet } from "../../../device/useSheet";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Icon, type IconName } from "../../../ui/Icon";
import { Tally, type TallyProps } from "../../../ui/Tally";
import { PersonLink, tintOf } from "../people/Avatar";
import sheet from "./groups.lazy.css";

export type Group = Reply<"GET /api/v1/groups/:id">;
export type Companion = Reply<"GET /api/v1/groups/:id/members">["items"][number]["who"];

export function useGroupStyles(): void {
  useSheet(sheet);
}

export function useIsChild(): boolean {
  return useCell(account)?.isChild ?? false;
}

export function leads(group: Group): boolean {
  return group.standing === "leader" || group.standing === "coLeader";
}

export function isIn(group: Group): boolean {
  return leads(group) || group.standing === "member";
}

interface EmblemProps {
  of: { id: string; picture?: string | null };
  icon?: IconName;
  isLarge?: boolean;
}

/** A group's or an event's picture, or a drawing. It always stands beside the name, so it needs no description. */
export function Emblem({ of: { id, picture }, icon = "people", isLarge }: EmblemProps): ReactElement {
  const [failed, setFailed] = useState("");
  const className = `cover emblem${isLarge ? " big" : ""}` as const;
  if (picture && picture !== failed) {
    return <img className={className} src={picture} alt="" loading="lazy" onError={() => setFailed(picture)} />;
  }
  return (
    <span className={className} data-tint={tintOf(id)}>
      <Icon name={icon} />
    </span>
  );
}

export function CompanionName({ who }: { who: Companion }): ReactElement {
  return who.hasProfile ? <PersonLink person={who.person} /> : <bdi className="row-title">{who.person.name}</bdi>;
}

export function Tags({ tags }: { tags: string[] }): ReactElement | null {
  if (tags.length === 0) return null;
  return (
    <ul className="chips" aria-label={t("Tags")}>
      {tags.map((tag) => (
        <li key={tag} className="chip" dir="auto">
          {tag}
        </li>
      ))}
    </ul>
  );
}

export function Count(tally: TallyProps): ReactElement {
  return (
    <span className="chip count">
      <Tally {...tally} />
    </span>
  );
}
