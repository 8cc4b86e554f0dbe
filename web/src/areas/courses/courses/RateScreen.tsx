import { type ReactElement, useState } from "react";
import { syncNow } from "../../../device/account";
import { act } from "../../../device/studyData";
import { figure } from "../../../text/formats";
import { t } from "../../../text/words";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { go, path } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { Switcher } from "../../../ui/Switcher";
import { toast } from "../../../ui/Toast";
import { useProgress } from "./useCourse";

const questions = [t("How useful was it?"), t("How easy was it to follow?"), t("How much did you enjoy it?")];

export default function RateScreen({ id }: { id: string }): ReactElement {
  const progress = useProgress(id);
  const [stars, setStars] = useState(progress.stars ?? [0, 0, 0]);

  async function send(): Promise<void> {
    const here = path.get();
    act("record", { event: { type: "courseRated", course: id, stars } });
    // So that the course's page shows the new rating, without a poor signal holding the learner up.
    await Promise.race([syncNow(), new Promise((resolve) => setTimeout(resolve, 2000))]);
    if (path.get() === here) go(`/courses/${id}`, { replace: true });
    toast(t("Thank you."));
  }

  return (
    <Screen title={t("Rate this course")} back={{ to: `/courses/${id}`, label: t("The course") }}>
      {progress.finishedAt ? (
        <Form action={t("Send")} disabled={stars.includes(0)} onSubmit={send}>
          <p className="soft">{t("1 is not at all, and 5 is very.")}</p>
          {questions.map((question, index) => (
            <div key={question} className="pile tight">
              <strong aria-hidden="true">{question}</strong>
              <Switcher
                label={question}
                options={[1, 2, 3, 4, 5].map((each) => [each, figure(each)])}
                value={stars[index]}
                onChange={(chosen) => setStars(stars.map((old, place) => (place === index ? (chosen ?? old) : old)))}
              />
            </div>
          ))}
        </Form>
      ) : (
        <Note>{t("You can rate a course once you have finished it.")}</Note>
      )}
    </Screen>
  );
}
