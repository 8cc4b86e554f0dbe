import type { ReactElement } from "react";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { capped } from "../../../ui/Tally";
import { useUnread } from "./useUnread";

export default function Bell({ account }: { account: string }): ReactElement {
  const { count, label } = useUnread(account);
  return (
    <Link to="/notifications" className="icon-button bell" aria-label={label} title={label}>
      <Icon name="bell" />
      {count > 0 && <span className="bell-count">{capped(count)}</span>}
    </Link>
  );
}
