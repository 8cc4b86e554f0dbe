import { type ReactElement, useCallback } from "react";
import { api } from "../../../device/api";
import { news } from "../../../device/data/news";
import { useFetched } from "../../../device/data/useFetched";
import { plural, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { capped } from "../../../ui/Tally";

export default function Bell({ account }: { account: string }): ReactElement {
  const unread = useFetched(
    useCallback(() => api("GET /api/v1/notices/unread", undefined, { account }), [account]),
    { staleOn: [news("notices")] },
  );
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
