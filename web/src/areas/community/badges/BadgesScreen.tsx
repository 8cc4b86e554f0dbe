import type { ReactElement } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Screen, Section } from "../../../ui/Screen";
import { BadgeShelf } from "./BadgeShelf";

export function BadgesScreen(): ReactElement {
  const all = useRemote("GET /api/v1/badges");
  return (
    <Screen title={t("Badges")} back={{ to: "/me", label: t("Me") }}>
      <Fetched from={all}>
        {({ badges, courses }) => {
          const earned = badges.filter((each) => each.earnedAt);
          const nearestFirst = badges
            .filter((each) => !each.earnedAt)
            .sort((one, other) => other.progress / other.goal - one.progress / one.goal);
          return (
            <>
              <Section title={t("Earned")}>
                {earned.length + courses.length > 0 ? (
                  <BadgeShelf badges={earned} courses={courses} />
                ) : (
                  <p className="soft">{t("None yet. Pass one card, and your first badge will be here.")}</p>
                )}
              </Section>
              {nearestFirst.length > 0 && (
                <Section title={t("Still to earn")}>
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
