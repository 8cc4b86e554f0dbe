import { type ReactElement, useEffect } from "react";
import { t } from "../../../../text/words";
import { Screen } from "../../../../ui/Screen";
import { useClassData } from "../classData";
import { Loaded } from "../Loaded";
import { Hosting } from "./Hosting";
import { Playing } from "./Playing";

/** Some school networks hold back live news, so the quiz is also asked for this often, in milliseconds. */
const askEvery = 4000;

export function LiveQuizScreen({ id }: { id: string }): ReactElement {
  const fetched = useClassData("GET /api/v1/live-quizzes/:id", { id });
  const { value: quiz, reload } = fetched;
  const isOn = quiz !== null && quiz.phase !== "over";
  useEffect(() => {
    if (!isOn) return;
    const timer = setInterval(reload, askEvery);
    return () => clearInterval(timer);
  }, [isOn, reload]);

  if (!quiz) {
    return (
      <Screen title={t("Live quiz")} back={{ to: "/", label: t("Today") }}>
        <Loaded from={fetched}>{() => null}</Loaded>
      </Screen>
    );
  }
  const Part = quiz.isTutor ? Hosting : Playing;
  return <Part id={id} quiz={quiz} reload={reload} isCutOff={fetched.problem !== null} />;
}
