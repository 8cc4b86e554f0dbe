import type { ReactElement } from "react";
import { count, t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Cover, Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { BadgeArt } from "../badges/BadgeArt";
import { ChallengeCard } from "../challenges/ChallengeCard";
import { FeedList } from "../feed/FeedList";
import { Placings } from "../leaderboard/Placings";
import { Fetched } from "./Fetched";
import { type Reply, useRemote } from "./remote";

type Streak = Reply<"GET /api/v1/friends-today">["streak"];

export default function TodayPanels(): ReactElement | null {
  const today = useRemote("GET /api/v1/friends-today");
  if (!today.value) return null;
  return (
    <Fetched from={today}>
      {({ streak, friends, requests, ranking, challenge, latest }) => (
        <>
          {(streak.days > 0 || requests > 0 || friends === 0) && (
            <Section title={t("Keep going")}>
              <ul className="rows">
                {streak.days > 0 && <StreakRow streak={streak} />}
                {requests > 0 && (
                  <Row
                    to="/friends/people"
                    cover={<Cover icon="people" tint={3} />}
                    title={count(requests, "friend request")}
                    detail={t("Waiting for your answer")}
                  />
                )}
                {friends === 0 && requests === 0 && (
                  <Row
                    to="/friends/add"
                    cover={<Cover icon="heart" tint={3} />}
                    title={t("Study with a friend")}
                    detail={t("Keep each other going")}
                  />
                )}
              </ul>
            </Section>
          )}
          {friends > 0 && (
            <Section title={t("This week")} tools={<SeeAll to="/friends/leaderboard" what="of the leaderboard" />}>
              <Placings placings={ranking} />
            </Section>
          )}
          {challenge && (
            <Section title={t("Nearest challenge")} tools={<SeeAll to="/friends/challenges" what="challenges" />}>
              <ul>
                <ChallengeCard challenge={challenge} />
              </ul>
            </Section>
          )}
          {latest.length > 0 && (
            <Section title={t("From your friends")} tools={<SeeAll to="/friends" what="from your friends" />}>
              <FeedList entries={latest} />
            </Section>
          )}
        </>
      )}
    </Fetched>
  );
}

function StreakRow({ streak }: { streak: Streak }): ReactElement {
  return (
    <Row
      to="/me/badges"
      cover={<BadgeArt badge="kindling" />}
      title={`${streak.days}-day streak`}
      detail={streak.hasStudiedToday ? t("Today counts. Well done.") : t("Study anything today to add a day.")}
    />
  );
}

function SeeAll({ to, what }: { to: string; what: string }): ReactElement {
  return (
    <ButtonLink to={to} look="quiet" aria-label={t("See all {what}", { what })}>
      {t("See all")}
    </ButtonLink>
  );
}
