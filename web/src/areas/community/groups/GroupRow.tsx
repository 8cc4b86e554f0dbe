import type { ReactElement, ReactNode } from "react";
import { count, joined, t } from "../../../text/words";
import { Row } from "../../../ui/Row";
import { Emblem, type Group } from "./parts";

/** Such as "Private · 12 members · Leeds". */
export function factsOf({ isPublic, details }: Group): string {
  return joined(isPublic ? t("Public") : t("Private"), details && count(details.size, "member"), details?.city);
}

export function GroupRow({ group, end }: { group: Group; end?: ReactNode }): ReactElement {
  return (
    <Row
      to={`/groups/${group.id}`}
      cover={<Emblem of={group} />}
      title={group.name}
      detail={factsOf(group)}
      end={end}
    />
  );
}
