import type { ReactElement } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { AddFriendRow } from "../friends/AddFriendRow";
import { FriendsFrame, NoFriends } from "../friends/FriendsFrame";
import { FeedList } from "./FeedList";

export function FeedScreen(): ReactElement {
  const feed = usePages("GET /api/v1/feed");
  const isAlone = usePages("GET /api/v1/friends").value?.items.length === 0;
  return (
    <FriendsFrame part="feed">
      <Fetched from={feed}>
        {({ items }) =>
          items.length === 0 ? (
            <NoFriends
              title={t("No news yet")}
              text={t("When you or a friend finish a lesson, a challenge or a streak, it will show up here.")}
            />
          ) : (
            <>
              {isAlone && (
                <ul className="rows">
                  <AddFriendRow />
                </ul>
              )}
              <h2 className="unseen">{t("Feed")}</h2>
              <FeedList entries={items} />
              <More of={feed} isEndless />
            </>
          )
        }
      </Fetched>
    </FriendsFrame>
  );
}
