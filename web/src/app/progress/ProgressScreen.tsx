import { lazy, type ReactElement, Suspense } from "react";
import { rewardPart } from "../../areas/accounts/rewards/parts";
import { useAnswer } from "../../device/studyData";
import { useSheet } from "../../device/useSheet";
import { t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Loading } from "../../ui/Loading";
import { Scene } from "../../ui/Scene";
import { Screen, Section } from "../../ui/Screen";
import type { SceneName } from "../../ui/scenes";
import { CardsKnown } from "./CardsKnown";
import sheet from "./progress.lazy.css";

const RewardsSoFar = rewardPart(() => import("./RewardsSoFar"));
const PracticeScores = lazy(() => import("./PracticeScores"));
const CoursePaths = lazy(() => import("./CoursePaths"));

/** Points, cards, practice and courses. Whatever has been begun comes before whatever has not. */
export default function ProgressScreen(): ReactElement {
  useSheet(sheet);
  const stacks = useAnswer("stacks", {}).filter(({ cards, parent }) => cards > 0 && !parent);
  const parts = [
    {
      title: t("Cards"),
      begun: stacks.length > 0 && <CardsKnown stacks={stacks} />,
      start: (
        <NotBegun scene="cards" to="/stacks/starters" action={t("Choose a stack")}>
          {t("Study a stack, and see how much of it you know.")}
        </NotBegun>
      ),
    },
    {
      title: t("Courses"),
      begun: useAnswer("courseProgress", {}).courses.length > 0 && <CoursePaths />,
      start: (
        <NotBegun scene="book" to="/courses" action={t("See the courses")}>
          {t("Begin a course, and follow your way through it here.")}
        </NotBegun>
      ),
    },
    {
      title: t("Practice"),
      begun: useAnswer("results", {}).length > 0 && <PracticeScores />,
      start: (
        <NotBegun scene="chart" to="/practice" action={t("Make a start")}>
          {t("Answer a few questions, and your chart will start to grow.")}
        </NotBegun>
      ),
    },
  ];
  return (
    <Screen title={t("Progress")} back={{ to: "/me", label: t("Me") }}>
      <RewardsSoFar />
      <div className="progress-parts wide">
        {[...parts.filter(({ begun }) => begun), ...parts.filter(({ begun }) => !begun)].map(
          ({ title, begun, start }) => (
            <Section key={title} title={title}>
              <Suspense fallback={<Loading />}>{begun || start}</Suspense>
            </Section>
          ),
        )}
      </div>
    </Screen>
  );
}

interface NotBegunProps {
  scene: SceneName;
  to: string;
  action: string;
  children: string;
}

function NotBegun({ scene, to, action, children }: NotBegunProps): ReactElement {
  return (
    <div className="panel pictured not-begun">
      <Scene of={scene} />
      <div className="grow pile">
        <p className="soft">{children}</p>
        <ButtonLink to={to}>{action}</ButtonLink>
      </div>
    </div>
  );
}
