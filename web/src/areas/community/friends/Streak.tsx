import type { ReactElement } from "react";
import { useRemote } from "../../../device/data/useRemote";
import { figure } from "../../../text/formats";
import { plural } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";

/** The streak, small enough to stand beside a title. */
export default function Streak(): ReactElement | null {
  const streak = useRemote("GET /api/v1/friends-today").value?.streak;
  if (!streak?.days) return null;
  const label = plural(streak.days, "{n}-day streak", "{n}-day streak");
  return (
    <Link to="/me/badges" className="icon-button streak" aria-label={label} title={label}>
      <span className={streak.hasStudiedToday ? "chip good" : "chip"}>
        <Icon name="flame" />
        {figure(streak.days)}
      </span>
    </Link>
  );
}
