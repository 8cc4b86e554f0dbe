import { type ReactElement, useMemo, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { ExamOutlook } from "../../../rules/insight";
import type { Stack } from "../../../rules/study";
import { figure, percent } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { keepPlace } from "../../../ui/keepPlace";
import { Link } from "../../../ui/Link";
import { Figures } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { Screen, Section } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { examTitle } from "../stacks/standing";
import { wayBack } from "../stacks/wayBack";
import { Bars, byDay } from "../statistics/Bars";
import { dayAfter, dayName } from "../statistics/days";
import { useInsight } from "../statistics/useInsight";

export default function ExamScreen({ id }: { id: string }): ReactElement {
  const stack = useAnswer("stack", { stack: id });
  const [typed, setTyped] = useState<string>();
  const planned = stack.examIn === null || stack.isExamInherited ? "" : (stack.plan.exam ?? "");
  const date = typed ?? planned;

  function save(exam: string | null, news: string): void {
    const { plan } = stack;
    act("editPlan", { stack: id, plan: { exam } });
    keepPlace();
    setTyped(undefined);
    toast(news, () => act("editStack", { stack: id, fields: { plan } }));
  }

  const form = (
    <Form
      action={planned ? t("Change the date") : t("Plan my work")}
      disabled={date === planned || !date}
      others={
        planned && <Button onClick={() => save(null, t("The exam plan has ended."))}>{t("Remove the exam")}</Button>
      }
      onSubmit={() => save(date, t("Your work is planned."))}
    >
      <TextField label={t("Day of the exam")} type="date" max="9999-12-31" value={date} onChange={setTyped} />
      {stack.inside > 0 && (
        <Note>
          {plural(
            stack.inside,
            "It covers the {n} stack inside this one too.",
            "It covers the {n} stacks inside this one too.",
          )}
        </Note>
      )}
      {stack.plan.scheduler === "leitner" && (
        <Note>
          {t("This stack will switch from the Leitner box to smart timing. Every answer so far still counts.")}
        </Note>
      )}
    </Form>
  );

  return (
    <Screen title={examTitle(stack)} back={wayBack(stack)}>
      {planned ? (
        <>
          <Outlook stack={stack} />
          <Section title={t("The date")}>{form}</Section>
        </>
      ) : (
        <>
          {stack.isExamInherited && (
            <Note>{t("The exam of a stack that this one is inside covers it too. You can also give it its own.")}</Note>
          )}
          <p>
            {t(
              "Swot shares out the new cards so that you meet them all in good time, and gives each one a last look just before the day.",
            )}
          </p>
          {form}
        </>
      )}
    </Screen>
  );
}

function Outlook({ stack }: { stack: Stack }): ReactElement {
  const insight = useInsight();
  // Playing the days through takes a moment, so it is done again only when the stack's figures change.
  const state = JSON.stringify(stack);
  const outlook = useMemo(() => insight("examOutlook", JSON.parse(state).id), [insight, state]);
  if (!outlook) return <Note>{t("This stack has no cards to study yet.")}</Note>;
  if (outlook.load.length === 0) {
    return (
      <Note tone="good">
        {t("Good luck! You should remember about {share} of this stack today.", { share: percent(outlook.now) })}
      </Note>
    );
  }
  return (
    <>
      <div className="pile">
        <Figures
          items={[
            [percent(outlook.expected), t("expected on the day|under a percentage")],
            [figure(outlook.cardsADay), plural(outlook.cardsADay, "card a day|under a number", "cards a day")],
            [figure(outlook.minutesADay), plural(outlook.minutesADay, "minute a day|under a number", "minutes a day")],
          ]}
        />
        <p className="soft">
          {t(
            "Do each day’s round, and you should remember {share} of this stack in the exam. With no more study it would be {less}.",
            { share: percent(outlook.expected), less: percent(outlook.ifStopped) },
          )}
        </p>
        {outlook.isHeavy && (
          <Note>
            {rich(
              "That is a lot each day. <link>Suspend the cards</link> that the exam will not ask about, if there are any.",
              { link: <Link to={`/stacks/${stack.id}/cards`} /> },
            )}
          </Note>
        )}
        {stack.left > 0 && (
          <ButtonLink to={`/stacks/${stack.id}/round`} look="main">
            {plural(stack.left, "Study {n} card today", "Study {n} cards today")}
          </ButtonLink>
        )}
      </div>
      <Charts outlook={outlook} />
    </>
  );
}

function Charts({ outlook: { today, load, recall, busiest } }: { outlook: ExamOutlook }): ReactElement {
  const exam = dayName(dayAfter(today, load.length));
  return (
    <>
      <Section title={t("What you should remember")}>
        <Bars label={t("Expected recall")} bars={byDay(today, recall)} isPercent isCurve />
      </Section>
      <Section title={t("Cards each day")}>
        <Bars label={t("Cards each day")} bars={byDay(today, load)} />
        <p className="soft small">
          {plural(busiest, "The busiest day has about {n} card.", "The busiest day has about {n} cards.")}{" "}
          {t("Daily limits rest until the exam on {date}, and the plan adjusts if you miss a day.", { date: exam })}
        </p>
      </Section>
    </>
  );
}
