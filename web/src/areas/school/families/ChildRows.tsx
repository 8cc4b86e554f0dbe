import type { ReactElement } from "react";
import { joined, plural, t } from "../../../text/words";
import { Row } from "../../../ui/Row";
import { Avatar } from "../../community/people/Avatar";
import { duration } from "./duration";
import type { Family } from "./Watchers";

export function ChildRows({ family }: { family: Family["children"] }): ReactElement {
  return (
    <ul className="rows">
      {family.map(({ child, minutes, streak, waiting }) => (
        <Row
          key={child.id}
          to={`/family/${child.id}`}
          cover={<Avatar person={child} />}
          title={child.name}
          detail={joined(
            minutes > 0
              ? t("{time} in the last 7 days", { time: duration(minutes) })
              : t("No studying in the last 7 days"),
            streak > 1 && plural(streak, "{n}-day streak", "{n}-day streak"),
          )}
          end={
            waiting > 0 ? (
              <span className="chip">{plural(waiting, "{n} to approve", "{n} to approve")}</span>
            ) : undefined
          }
        />
      ))}
    </ul>
  );
}
