import type { ReactElement } from "react";
import { WaysToAdd } from "../../areas/cards/stacks/WaysToAdd";
import { account } from "../../device/account";
import { useAnswer } from "../../device/studyData";
import { t } from "../../text/words";
import { useCell } from "../../ui/cell";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { optional } from "../../ui/optional";
import { Section } from "../../ui/Screen";

const LibraryToday = optional(() => import("../../areas/community/library/LibraryToday"));
const SuggestedStarter = optional(() => import("../../areas/cards/starters/SuggestedStarter"));
const SuggestedCourse = optional(() => import("../../areas/courses/courses/SuggestedCourse"));

/** What could be begun next. A welcome has a suggestion of its own. */
export default function Ideas({ isWelcomed }: { isWelcomed: boolean }): ReactElement {
  const learner = useCell(account);
  const { leads } = useAnswer("courseProgress", {});
  return (
    <>
      {!isWelcomed && leads === "cards" && <SuggestedStarter />}
      {!isWelcomed && <SuggestedCourse />}
      {learner && <LibraryToday />}
      <Section title={t("Something new")}>
        <WaysToAdd>
          <Link to="/resources">
            <Icon name="globe" />
            {t("Resources")}
          </Link>
        </WaysToAdd>
      </Section>
    </>
  );
}
