import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { ExamAim } from "../../../rules/practice";
import { dated } from "../../../text/formats";
import { inDays } from "../../../text/spans";
import { joined, plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Row } from "../../../ui/Row";
import { Screen, Section } from "../../../ui/Screen";
import { attempt, toast } from "../../../ui/Toast";
import { usePupil } from "../practice/pupil";
import { AimForm } from "./AimForm";
import { shown } from "./todaysSteps";

export default function PlanScreen(): ReactElement {
  const { aim } = useAnswer("practiceChoices", {});
  return (
    <Screen title={aim ? t("My daily plan") : t("Make a daily plan")} back={{ to: "/practice", label: t("Practice") }}>
      {aim ? (
        <Plan aim={aim} />
      ) : (
        <>
          <p>
            {t(
              "First come eight questions in each subject, which you can spread over a few days. After that, Today has a new topic with its lesson, what needs practice, and a mock as the exam gets near.",
            )}
          </p>
          <AimForm aim={null} onSaved={() => toast(t("Your plan is ready. It is in Today from now on."))} />
        </>
      )}
    </Screen>
  );
}

function Plan({ aim }: { aim: ExamAim }): ReactElement {
  const { steps, examIn } = usePupil("practicePlan", {});
  const [isChanging, setChanging] = useState(false);

  function stop(): void {
    act("setAim", { aim: null });
    toast(t("The plan is off. Your answers are kept."), () => act("record", { event: { type: "examAimSet", aim } }));
  }

  const headline =
    examIn !== null
      ? t("The exam is {when}", { when: inDays(examIn) })
      : aim.date
        ? t("The day of the exam has passed")
        : t("No exam date yet");
  return (
    <>
      <section className="panel hero pile">
        <div>
          <h2>{headline}</h2>
          <p className="soft small">
            {joined(
              aim.date && dated(`${aim.date}T12:00`, { dateStyle: "long" }),
              plural(aim.minutes, "{n} minute a day", "{n} minutes a day"),
            )}
          </p>
        </div>
        <div className="buttons">
          <Button onClick={() => setChanging(true)}>{t("Change the plan")}</Button>
          <ButtonLink to="/readiness">{t("Readiness")}</ButtonLink>
        </div>
      </section>
      <Section title={t("Today's steps")}>
        <ul className="rows">
          {steps.map((step) => {
            const { to, title, cover, detail } = shown(step);
            const standing = step.isDone ? t("Done") : joined(detail, step.isForLater && t("now or another day"));
            const end = step.isDone ? <Icon name="tick" /> : undefined;
            return <Row key={to} to={to} cover={cover} title={title} detail={standing} end={end} />;
          })}
        </ul>
      </Section>
      <Button look="quiet" onClick={() => attempt(stop)}>
        {t("Turn the plan off")}
      </Button>
      {isChanging && (
        <Dialog title={t("Change the plan")} onClose={() => setChanging(false)}>
          <AimForm aim={aim} onSaved={() => setChanging(false)} />
        </Dialog>
      )}
    </>
  );
}
