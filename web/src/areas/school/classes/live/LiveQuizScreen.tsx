import type { ReactElement } from "react";
import { Fetched } from "../../../../device/data/Fetched";
import { usePolling } from "../../../../device/data/news";
import { t } from "../../../../text/words";
import { Screen } from "../../../../ui/Screen";
import { useClassData } from "../classData";
import { Hosting } from "./Hosting";
import { Playing } from "./Playing";

/** Some school networks hold back live news, so the quiz is also asked for this often, in milliseconds. */
const askEvery = 4000;

export function LiveQuizScreen({ id }: { id: string }): ReactElement {
  const fetched = useClassData("GET /api/v1/live-quizzes/:id", { id });
  const { value: quiz, reload } = fetched;
  const isOn = quiz !== null && quiz.phase !== "over";
  usePolling(isOn ? askEvery : null, reload);

  if (!quiz) {
    return (
      <Screen title={t("Live quiz")} back={{ to: "/", label: t("Today") }}>
        <Fetched from={fetched}>{() => null}</Fetched>
      </Screen>
    );
  }
  const Part = quiz.isTutor ? Hosting : Playing;
  return <Part id={id} quiz={quiz} reload={reload} isCutOff={fetched.problem !== null} />;
}
