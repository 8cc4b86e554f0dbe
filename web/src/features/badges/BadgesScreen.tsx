import type { ReactElement } from "react";
import { Screen, Section } from "../../ui/Screen";
import { Fetched } from "../friends/Fetched";
import { useRemote } from "../friends/remote";
import { BadgeShelf } from "./BadgeShelf";

export function BadgesScreen(): ReactElement {
  const all = useRemote("GET /api/v1/badges");
  return (
    <Screen title="Badges" back={{ to: "/me", label: "Me" }}>
      <Fetched from={all}>
        {({ badges, courses }) => {
          const earned = badges.filter((each) => each.earnedAt);
          const nearestFirst = badges
            .filter((each) => !each.earnedAt)
            .sort((one, other) => other.progress / other.goal - one.progress / one.goal);
          return (
            <>
              <Section title="Earned">
                {earned.length + courses.length > 0 ? (
                  <BadgeShelf badges={earned} courses={courses} />
                ) : (
                  <p className="soft">None yet. Pass one card, and your first badge will be here.</p>
                )}
              </Section>
              {nearestFirst.length > 0 && (
                <Section title="Still to earn">
                  <BadgeShelf badges={nearestFirst} />
                </Section>
              )}
            </>
          );
        }}
      </Fetched>
    </Screen>
  );
}
