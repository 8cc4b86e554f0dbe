import type { ReactElement } from "react";
import { count, t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Figures } from "../../ui/Meter";
import { Cover, Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { BadgeShelf } from "../badges/BadgeShelf";
import { Avatar } from "../friends/Avatar";
import { type Reply, usePages } from "../friends/remote";
import { ordinal } from "../leaderboard/Placings";

type Details = NonNullable<Reply<"GET /api/v1/people/:id">["details"]>;

/** The profile gives a taste of each list, whose own screen has the rest. */
const mostListed = 5;

export function ProfileDetails({ details, isOwn }: { details: Details; isOwn: boolean }): ReactElement {
  const { points, rank, streak, friends, stacks, interests, badges, sharedFriends } = details;
  const seeAll = (to: string, what: string): ReactElement | false =>
    isOwn && (
      <ButtonLink to={to} look="quiet" aria-label={t("See all {what}", { what })}>
        {t("See all")}
      </ButtonLink>
    );
  return (
    <>
      <Figures
        items={[
          [points.toLocaleString("en-GB"), points === 1 ? "point" : "points"],
          [friends > 0 ? ordinal(rank) : "–", "among friends"],
          [streak.days, "day streak"],
          [streak.best, "best streak"],
          [friends, friends === 1 ? "friend" : "friends"],
          [stacks, stacks === 1 ? "stack" : "stacks"],
        ]}
      />
      {interests.length > 0 && (
        <Section title={t("Interests")}>
          <ul className="chips">
            {interests.map((interest) => (
              <li key={interest} className="chip">
                <bdi>{interest}</bdi>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title={t("Badges")} tools={seeAll("/me/badges", "badges")}>
        {badges.length + details.finishedCourses.length > 0 ? (
          <BadgeShelf badges={badges} courses={details.finishedCourses} isBrief />
        ) : (
          <p className="soft">{t("No badges yet.")}</p>
        )}
      </Section>
      {details.currentCourses.length > 0 && (
        <Section title={t("Learning now")}>
          <ul className="rows">
            {details.currentCourses.map(({ id, title, lessonsFinished }) => (
              <Row
                key={id}
                to={`/courses/${id}`}
                cover={<Cover icon="book" tint={4} />}
                title={title}
                detail={`${count(lessonsFinished, "lesson")} finished`}
              />
            ))}
          </ul>
        </Section>
      )}
      {sharedFriends.length > 0 && (
        <Section title={isOwn ? t("Friends") : t("Friends you share")} tools={seeAll("/friends/people", "friends")}>
          <ul className="rows">
            {sharedFriends.slice(0, mostListed).map((each) => (
              <Row key={each.id} to={`/people/${each.id}`} cover={<Avatar person={each} />} title={each.name} />
            ))}
          </ul>
          {sharedFriends.length > mostListed && <p className="soft">And {sharedFriends.length - mostListed} more.</p>}
        </Section>
      )}
      {isOwn && stacks > 0 && (
        <Section title={t("Your stacks")} tools={seeAll("/stacks", "stacks")}>
          <p className="soft">{t("Other people see only how many you have.")}</p>
          <OwnStacks />
        </Section>
      )}
    </>
  );
}

function OwnStacks(): ReactElement | null {
  const stacks = usePages("GET /api/v1/stacks").value?.items;
  if (!stacks) return null;
  return (
    <ul className="rows">
      {stacks.slice(0, mostListed).map(({ id, title }) => (
        <Row key={id} to={`/stacks/${id}`} cover={<Cover icon="cards" tint={0} />} title={title} />
      ))}
    </ul>
  );
}
