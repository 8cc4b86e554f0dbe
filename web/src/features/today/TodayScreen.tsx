import { lazy, type ReactElement, Suspense } from "react";
import { optional } from "../../app/optional";
import { account } from "../../device/account";
import { useCell } from "../../device/cell";
import { useAnswer } from "../../device/desk";
import { siteName } from "../../device/site";
import { syncState } from "../../device/sync";
import { t } from "../../text/words";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";
import { Note } from "../../ui/Note";
import { Cover, Row } from "../../ui/Row";
import { Screen, Section } from "../../ui/Screen";
import { NoticeBell } from "../notices/NoticeBell";
import { WaysToAdd } from "../stacks/WaysToAdd";
import { StudyList } from "./StudyList";
import { Welcome } from "./Welcome";

const TodayCourses = lazy(() => import("../courses/TodayCourses"));
const ClassesToday = optional(() => import("../classes/ClassesToday"));
const FriendsToday = optional(() => import("../friends/TodayPanels"));
const LibraryToday = optional(() => import("../library/LibraryToday"));
const MeetupsToday = optional(() => import("../meetups/MeetupsToday"));

export function TodayScreen(): ReactElement {
  const today = useAnswer("today", {});
  const { survey } = useAnswer("courseProgress", {});
  const { cursor } = useAnswer("outbox", {});
  const learner = useCell(account);
  const site = useCell(siteName);
  const isFetching = useCell(syncState) === "syncing" && cursor === null;
  const isNew = today.stacks === 0 && !today.hasStudied;
  const date = new Date().toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  const courses = (
    <Suspense fallback={null}>
      <TodayCourses />
    </Suspense>
  );

  return (
    <Screen title={t("Today")} above={site ? `${site} · ${date}` : date} tools={<NoticeBell />}>
      {learner && <ClassesToday />}
      {isNew && isFetching && <Loading text={t("Fetching your work…")} />}
      {isNew && !isFetching && <Welcome name={learner?.name}>{survey && courses}</Welcome>}
      {!isNew && <StudyList today={today} />}
      {!isNew && courses}
      {learner && <MeetupsToday />}
      {learner && <FriendsToday />}
      {learner && <LibraryToday />}
      {!isNew && (
        <Section title={t("Add something")}>
          <WaysToAdd />
        </Section>
      )}
      <ul className="rows">
        <Row
          to="/resources"
          cover={<Cover icon="globe" />}
          title={t("Resources")}
          detail={t("Further reading and help")}
        />
      </ul>
      {!isNew && !learner && (
        <Note>
          Your work is only on this device. <Link to="/sign-up">{t("Sign up")}</Link> to keep it safe and use it
          anywhere.
        </Note>
      )}
    </Screen>
  );
}
