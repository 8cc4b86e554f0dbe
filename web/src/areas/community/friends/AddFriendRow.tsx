import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Cover, Row } from "../../../ui/Row";

/** An item of a `ul.rows`, for a learner who has no friends here yet. */
export function AddFriendRow(): ReactElement {
  return (
    <Row
      to="/friends/add"
      cover={<Cover icon="heart" tint={3} />}
      title={t("Study with a friend")}
      detail={t("Keep each other going")}
    />
  );
}
