import { lazy, type ReactElement, Suspense } from "react";
import { NoticeBell } from "../../areas/accounts/notices/NoticeBell";
import { account } from "../../device/account";
import { siteName } from "../../device/site";
import { useAnswerUnlessBlank } from "../../device/studyData";
import { syncState } from "../../device/sync";
import { loadSheet } from "../../device/useSheet";
import { dated } from "../../text/formats";
import { rich } from "../../text/rich";
import { joined, t } from "../../text/words";
import { useCell } from "../../ui/cell";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";
import { Note } from "../../ui/Note";
import { optional } from "../../ui/optional";
import { Screen } from "../../ui/Screen";
import sheet from "./today.lazy.css";
import { Welcome } from "./Welcome";

// A first visit needs none of these.
const Day = lazy(async () => (await Promise.all([import("./Day"), loadSheet(sheet)]))[0]);
const SuggestedCourse = optional(() => import("../../areas/courses/courses/SuggestedCourse"));

export function TodayScreen(): ReactElement {
  const today = useAnswerUnlessBlank("today", {});
  const survey = useAnswerUnlessBlank("courseProgress", {})?.survey;
  const cursor = useAnswerUnlessBlank("outbox", {})?.cursor;
  const learner = useCell(account);
  const isFetching = useCell(syncState) === "syncing" && cursor === null;
  const isNew = !today || (today.stacks === 0 && !today.hasStudied);
  const welcome = isFetching ? (
    <Loading text={t("Fetching your work…")} />
  ) : (
    <Welcome learner={learner}>{survey && <SuggestedCourse />}</Welcome>
  );

  return (
    <Screen
      title={t("Today")}
      above={joined(useCell(siteName), dated(Date.now(), { weekday: "long", day: "numeric", month: "long" }))}
      tools={learner && <NoticeBell />}
    >
      {!today || (isNew && !learner) ? (
        welcome
      ) : (
        <Suspense fallback={<Loading />}>
          <Day today={today} welcome={isNew && welcome} />
        </Suspense>
      )}
      {!isNew && !learner && (
        <Note>
          {rich("Your work is only on this device. <link>Sign up</link> to keep it safe and use it anywhere.", {
            link: <Link to="/sign-up" />,
          })}
        </Note>
      )}
    </Screen>
  );
}
