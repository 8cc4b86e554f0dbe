import type { ReactElement } from "react";
import { BadgeArt } from "../../areas/accounts/rewards/BadgeArt";
import { drawings, isBadge } from "../../areas/accounts/rewards/drawings";
import { GoalBar } from "../../areas/accounts/rewards/GoalBar";
import { Totals } from "../../areas/accounts/rewards/Totals";
import { useRewards } from "../../areas/accounts/rewards/useRewards";
import { Week } from "../../areas/accounts/rewards/Week";
import { account } from "../../device/account";
import { said } from "../../text/said";
import { t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { useCell } from "../../ui/cell";
import { Section } from "../../ui/Screen";

export default function RewardsSoFar(): ReactElement | null {
  const rewards = useRewards();
  const isMember = useCell(account) !== null;
  if (!rewards) return null;
  const { badges, nextBadge, nextChallenge } = rewards;
  const toCome = Object.keys(drawings)
    .filter(isBadge)
    .filter((name) => !badges.some(({ badge }) => badge === name));
  return (
    <div className="progress-top">
      <Section title={t("Points and days")}>
        <div className="panel pile roomy grow">
          <Totals rewards={rewards} showsBest />
          <Week rewards={rewards} weeks={4} />
          {nextChallenge && (
            <ul className="goals">
              <GoalBar goal={nextChallenge} />
            </ul>
          )}
        </div>
      </Section>
      <Section
        title={t("Badges")}
        tools={
          isMember && (
            <ButtonLink to="/me/badges" look="quiet" aria-label={t("See all badges")}>
              {t("See all")}
            </ButtonLink>
          )
        }
      >
        <div className="panel pile roomy grow">
          {badges.length > 0 && (
            <ul className="held-badges" aria-label={t("Earned")}>
              {badges.map(
                ({ badge, title }) =>
                  badge && (
                    <li key={badge}>
                      <BadgeArt badge={badge} />
                      {said(title)}
                    </li>
                  ),
              )}
            </ul>
          )}
          <div className="badges-to-come" aria-hidden="true">
            {toCome.map((badge) => (
              <BadgeArt key={badge} badge={badge} isLocked />
            ))}
          </div>
          {nextBadge && (
            <ul className="goals">
              <GoalBar goal={nextBadge} />
            </ul>
          )}
        </div>
      </Section>
    </div>
  );
}
