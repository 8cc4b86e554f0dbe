import { useCallback } from "react";
import { api } from "../../../device/api";
import { news } from "../../../device/data/news";
import { useFetched } from "../../../device/data/useFetched";
import { plural, t } from "../../../text/words";

/** How many notices have not been read, and the name of a link to them. */
export function useUnread(account: string): { count: number; label: string } {
  const unread = useFetched(
    useCallback(() => api("GET /api/v1/notices/unread", undefined, { account }), [account]),
    { staleOn: [news("notices")] },
  );
  const count = unread.value?.count ?? 0;
  const label =
    count > 0 ? plural(count, "Notifications, {n} unread", "Notifications, {n} unread") : t("Notifications");
  return { count, label };
}
