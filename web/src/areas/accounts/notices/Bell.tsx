import { type ReactElement, useCallback } from "react";
import { api } from "../../../device/api";
import { useNews } from "../../../device/live";
import { plural, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { useFetched } from "../../../ui/useFetched";
import { capped } from "../../community/friends/Tally";
import "./notices.css";

export default function Bell({ account }: { account: string }): ReactElement {
  const unread = useFetched(useCallback(() => api("GET /api/v1/notices/unread", undefined, { account }), [account]));
  useNews("notices", unread.reload);
  const count = unread.value?.count ?? 0;
  const label =
    count > 0 ? plural(count, "Notifications, {n} unread", "Notifications, {n} unread") : t("Notifications");
  return (
    <Link to="/notifications" className="icon-button bell" aria-label={label} title={label}>
      <Icon name="bell" />
      {count > 0 && <span className="bell-count">{capped(count)}</span>}
    </Link>
  );
}
