import type { ReactElement, ReactNode } from "react";
import { useNews } from "../../../device/data/news";
import type { Remote } from "../../../device/data/useFetched";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { IconLink } from "../../../ui/Button";
import { Screen } from "../../../ui/Screen";
import { TabParts } from "../friends/TabParts";
import { useIsChild } from "./parts";

type Part = "groups" | "events" | "discover" | "chats";

/** Has something that counts unread messages fetch again when one comes, or is read on another device. */
export function useChatNews<Fresh extends Pick<Remote<unknown>, "markStale">>(remote: Fresh): Fresh {
  useNews("chats", remote.markStale);
  useNews("reading", remote.markStale);
  return remote;
}

/** The title and the parts of the Groups tab. */
export function GroupsFrame({ part, children }: { part: Part; children: ReactNode }): ReactElement {
  const unread = useChatNews(useRemote("GET /api/v1/unread-chats")).value?.count ?? 0;
  const isChild = useIsChild();
  return (
    <Screen
      isWide={part === "discover"}
      title={t("Groups")}
      tools={<IconLink to="/groups/search" icon="search" label={t("Search")} />}
    >
      <TabParts<Part>
        label={t("Groups")}
        current={part}
        parts={[
          { id: "groups", name: t("Yours|your groups"), to: "/groups", icon: "people" },
          { id: "events", name: t("Events"), to: "/groups/events", icon: "calendar" },
          ...(isChild ? [] : [{ id: "discover", name: t("Discover"), to: "/groups/discover", icon: "place" } as const]),
          { id: "chats", name: t("Chats"), to: "/groups/chats", icon: "speech", tally: { of: unread, what: "unread" } },
        ]}
      />
      {children}
    </Screen>
  );
}
