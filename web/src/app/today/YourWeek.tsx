import type { ReactElement } from "react";
import { GoalBar } from "../../areas/accounts/rewards/GoalBar";
import { Totals } from "../../areas/accounts/rewards/Totals";
import { useRewards } from "../../areas/accounts/rewards/useRewards";
import { Week } from "../../areas/accounts/rewards/Week";
import { account } from "../../device/account";
import { useAnswer } from "../../device/studyData";
import { t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { useCell } from "../../ui/cell";
import { Section } from "../../ui/Screen";

/** The week's seven marks, and the challenge and the badge that are nearest. */
export default function YourWeek(): ReactElement | null {
  const rewards = useRewards();
  const isMember = useCell(account) !== null;
  const hasReminder = typeof useAnswer("courseProgress", {}).survey?.reminder === "number";
  if (!rewards) return null;
  const { nextChallenge, nextBadge } = rewards;
  return (
    <>
      <Section
        title={t("Your week")}
        tools={
          <ButtonLink to="/progress" look="quiet">
            {t("My progress")}
          </ButtonLink>
        }
      >
        <div className="panel pile">
          <Totals rewards={rewards} />
          <Week rewards={rewards} />
          {!hasReminder && (
            <ButtonLink to="/me/reminder" look="quiet" icon="bell">
              {t("Remind me each day")}
            </ButtonLink>
          )}
        </div>
      </Section>
      {nextChallenge && (
        <Section
          title={t("Nearest challenge")}
          tools={
            isMember && (
              <ButtonLink to="/friends/challenges" look="quiet" aria-label={t("See all challenges")}>
                {t("See all")}
              </ButtonLink>
            )
          }
        >
          <ul className="panel goals">
            <GoalBar goal={nextChallenge} />
            {nextBadge && nextBadge.done > 0 && <GoalBar goal={nextBadge} />}
          </ul>
        </Section>
      )}
    </>
  );
}
