import type { ReactElement } from "react";
import { useUnread } from "../areas/accounts/notices/useUnread";
import { t } from "../text/words";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { capped } from "../ui/Tally";

/** Search and the bell, which on a desktop are in reach from every screen. */
export default function RailTools({ account, here }: { account: string; here: string }): ReactElement {
  const { count, label } = useUnread(account);
  const place = (to: string) => ({ to, "aria-current": to === here ? "page" : undefined }) as const;
  return (
    <>
      <hr />
      <Link {...place("/groups/search")}>
        <Icon name="search" />
        {t("Search")}
      </Link>
      <Link {...place("/notifications")} aria-label={label}>
        <Icon name="bell" />
        {t("Notifications")} {count > 0 && <span className="bell-count">{capped(count)}</span>}
      </Link>
    </>
  );
}
