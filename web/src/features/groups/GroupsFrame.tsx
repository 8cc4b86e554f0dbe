import type { ReactElement, ReactNode } from "react";
import { useNews } from "../../device/live";
import { t } from "../../text/words";
import { IconLink } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Screen } from "../../ui/Screen";
import { type Remote, useRemote } from "../friends/remote";
import { useIsChild } from "./parts";

const parts = [
  [t("Groups"), "/groups", "people"],
  [t("Events"), "/groups/events", "calendar"],
  [t("Discover"), "/groups/discover", "place"],
  [t("Chats"), "/groups/chats", "speech"],
] as const satisfies [string, string, IconName][];

/** Has something that counts unread messages fetch again when one comes, or is read on another device. */
export function useChatNews<Fresh extends Remote<unknown>>(remote: Fresh): Fresh {
  useNews("chats", remote.refresh);
  useNews("reading", remote.refresh);
  return remote;
}

/** The title and the parts of the Groups tab. */
export function GroupsFrame({
  part,
  children,
}: {
  part: (typeof parts)[number][0];
  children: ReactNode;
}): ReactElement {
  const unread = useChatNews(useRemote("GET /api/v1/unread-chats")).value?.count ?? 0;
  const isChild = useIsChild();
  return (
    <Screen title={t("Groups")} tools={<IconLink to="/groups/search" icon="search" label={t("Search")} />}>
      <nav className="friends-parts" aria-label={t("Groups")}>
        {parts
          .filter(([name]) => !(isChild && name === "Discover"))
          .map(([name, to, icon]) => (
            <Link key={name} to={to} aria-current={name === part ? "page" : undefined}>
              <Icon name={icon} />
              {name === "Groups" ? t("Yours") : name}
              {name === "Chats" && unread > 0 && (
                <span className="waiting-count">
                  {unread}
                  <span className="unseen"> unread</span>
                </span>
              )}
            </Link>
          ))}
      </nav>
      {children}
    </Screen>
  );
}
