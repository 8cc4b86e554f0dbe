import { type ReactElement, useCallback } from "react";
import { api } from "../../../device/api";
import { news } from "../../../device/data/news";
import { useFetched } from "../../../device/data/useFetched";
import { t } from "../../../text/words";

/** Marks the Groups tab while a chat has something new. */
export default function UnreadDot({ account }: { account: string }): ReactElement | null {
  const unread = useFetched(
    useCallback(() => api("GET /api/v1/unread-chats", undefined, { account }), [account]),
    { staleOn: [news("chats", "reading")] },
  );
  return unread.value?.count ? <span className="tab-dot" role="img" aria-label={t("Unread messages")} /> : null;
}
