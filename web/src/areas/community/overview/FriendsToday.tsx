import type { ReactElement } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { useRemote } from "../../../device/data/useRemote";
import { count, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { ChallengeCard } from "../challenges/ChallengeCard";
import { FeedList } from "../feed/FeedList";
import { AddFriendRow } from "../friends/AddFriendRow";
import { Placings } from "../leaderboard/Placings";

export default function FriendsToday(): ReactElement | null {
  const today = useRemote("GET /api/v1/friends-today");
  if (!today.value) return null;
  return (
    <Fetched from={today}>
      {({ friends, requests, ranking, challenge, latest }) => (
        <>
          {(requests > 0 || friends === 0) && (
            <Section title={t("Keep going")}>
              <ul className="rows">
                {requests > 0 && (
                  <Row
                    to="/friends/people"
                    cover={<Cover icon="people" tint={3} />}
                    title={count(requests, "friend request")}
                    detail={t("Waiting for your answer")}
                  />
                )}
                {friends === 0 && requests === 0 && <AddFriendRow />}
              </ul>
            </Section>
          )}
          {friends > 0 && (
            <Section
              title={t("This week")}
              tools={<SeeAll to="/friends/leaderboard" label={t("See all of the leaderboard")} />}
            >
              <Placings placings={ranking} />
            </Section>
          )}
          {challenge && (
            <Section
              title={t("Nearest challenge")}
              tools={<SeeAll to="/friends/challenges" label={t("See all challenges")} />}
            >
              <ul>
                <ChallengeCard challenge={challenge} />
              </ul>
            </Section>
          )}
          {latest.length > 0 && (
            <Section
              title={t("From your friends")}
              tools={<SeeAll to="/friends" label={t("See all from your friends")} />}
            >
              <FeedList entries={latest} />
            </Section>
          )}
        </>
      )}
    </Fetched>
  );
}

function SeeAll({ to, label }: { to: string; label: string }): ReactElement {
  return (
    <ButtonLink to={to} look="quiet" aria-label={label}>
      {t("See all")}
    </ButtonLink>
  );
}
