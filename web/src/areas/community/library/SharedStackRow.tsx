import type { ReactElement } from "react";
import { count, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Row } from "../../../ui/Row";
import { StackCover } from "../../cards/stacks/StackCover";
import type { SharedStack } from "./subjects";

/** An item of a `ul.rows`. `reason` says why it is offered, in place of who made it. */
export function SharedStackRow({ stack, reason }: { stack: SharedStack; reason?: string }): ReactElement {
  const maker = stack.isYours ? t("Yours") : stack.creator?.name;
  const note = reason ?? maker;
  return (
    <Row
      to={`/library/${stack.id}`}
      cover={<StackCover stack={stack} />}
      title={stack.title}
      detail={
        <>
          {count(stack.cards, "card")}
          {note && (
            <>
              {" · "}
              <bdi>{note}</bdi>
            </>
          )}
        </>
      }
      end={
        stack.following ? (
          <span className="chip good">{t("Following")}</span>
        ) : stack.isFavourite ? (
          <span className="chip">
            <Icon name="star" />
            <span className="unseen">{t("Favourite")}</span>
          </span>
        ) : undefined
      }
    />
  );
}
