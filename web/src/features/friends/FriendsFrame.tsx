import type { ReactElement, ReactNode } from "react";
import { ButtonLink, IconLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Icon, type IconName } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Screen } from "../../ui/Screen";
import { useRemote } from "./remote";
import "./friends.css";
import { t } from "../../text/words";

const parts = [
  [t("Feed"), "/friends", "heart"],
  [t("Leaderboard"), "/friends/leaderboard", "chart"],
  [t("Challenges"), "/friends/challenges", "flag"],
  [t("People"), "/friends/people", "people"],
] as const satisfies [string, string, IconName][];

/** The title and the four parts of the Friends tab. */
export function FriendsFrame({
  part,
  children,
}: {
  part: (typeof parts)[number][0];
  children: ReactNode;
}): ReactElement {
  const waiting = useRemote("GET /api/v1/friend-requests").value?.received.length ?? 0;
  return (
    <Screen title={t("Friends")} tools={<IconLink to="/friends/add" icon="plus" label={t("Add a friend")} />}>
      <nav className="friends-parts" aria-label={t("Friends")}>
        {parts.map(([name, to, icon]) => (
          <Link key={name} to={to} aria-current={name === part ? "page" : undefined}>
            <Icon name={icon} />
            {name}
            {name === "People" && waiting > 0 && (
              <span className="waiting-count">
                {waiting}
                <span className="unseen"> waiting</span>
              </span>
            )}
          </Link>
        ))}
      </nav>
      {children}
    </Screen>
  );
}

export function NoFriends({ title = t("No friends here yet"), text }: { title?: string; text: string }): ReactElement {
  return (
    <Empty icon="people" title={title} text={text}>
      <ButtonLink to="/friends/add" look="main">
        {t("Add a friend")}
      </ButtonLink>
    </Empty>
  );
}
