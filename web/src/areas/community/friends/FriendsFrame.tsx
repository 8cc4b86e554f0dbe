import type { ReactElement, ReactNode } from "react";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { ButtonLink, IconLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Screen } from "../../../ui/Screen";
import { TabParts } from "./TabParts";

type Part = "feed" | "leaderboard" | "challenges" | "people";

/** The title and the four parts of the Friends tab. */
export function FriendsFrame({ part, children }: { part: Part; children: ReactNode }): ReactElement {
  const waiting = useRemote("GET /api/v1/friend-requests").value?.received.length ?? 0;
  return (
    <Screen title={t("Friends")} tools={<IconLink to="/friends/add" icon="plus" label={t("Add a friend")} />}>
      <TabParts<Part>
        label={t("Friends")}
        current={part}
        parts={[
          { id: "feed", name: t("Feed"), to: "/friends", icon: "heart" },
          { id: "leaderboard", name: t("Leaderboard"), to: "/friends/leaderboard", icon: "chart" },
          { id: "challenges", name: t("Challenges"), to: "/friends/challenges", icon: "flag" },
          {
            id: "people",
            name: t("People"),
            to: "/friends/people",
            icon: "people",
            tally: { of: waiting, what: "waiting" },
          },
        ]}
      />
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
