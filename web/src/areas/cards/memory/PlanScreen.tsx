import { type ReactElement, useState } from "react";
import { act, ask, useAnswer } from "../../../device/studyData";
import { useInsightRules } from "../../../rules/insight";
import type { Plan } from "../../../rules/study";
import { percent } from "../../../text/formats";
import { plural, t } from "../../../text/words";
import { Field, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { Cover, Row } from "../../../ui/Row";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { Switcher } from "../../../ui/Switcher";
import { toast } from "../../../ui/Toast";
import { DailyLimit } from "../stacks/DailyLimit";
import { wayBack } from "../stacks/wayBack";
import { MoreSettings } from "./MoreSettings";
import { useSettings } from "./useSettings";

const explanations = {
  leitner: t("Seven levels and a calendar. You answer “Not yet” or “Got it”, and work never piles up after a break."),
  fsrs: t(
    "Swot works out when you will start to forget each card, by a method called FSRS. You answer Again, Hard, Good or Easy.",
  ),
};

export default function PlanScreen({ id }: { id: string }): ReactElement {
  const stack = useAnswer("stack", { stack: id });
  const settings = useSettings(stack);
  const { values: plan, change, shown } = settings;
  const [learning, setLearning] = useState<string>();
  const [relearning, setRelearning] = useState<string>();
  const rules = useInsightRules();
  const readSteps = (text: string): number[] => rules.call("readSteps", { text }).result;
  const stepsText = (steps: number[]): string => rules.call("writeSteps", { steps }).result;

  function save(): void {
    const before = { plan: stack.plan, newPerDay: stack.newPerDay };
    const steps = plan.scheduler === "fsrs" && {
      learningSteps: learning === undefined ? undefined : readSteps(learning),
      relearningSteps: relearning === undefined ? undefined : readSteps(relearning),
    };
    settings.save(steps || {});
    go(`/stacks/${id}`, { replace: true });
    const { left } = ask("stack", { stack: id });
    const news =
      left === 0
        ? t("Saved. Nothing to study today.")
        : plural(left, "Saved. {n} card to study today.", "Saved. {n} cards to study today.");
    toast(news, () => act("editStack", { stack: id, fields: before }));
  }

  return (
    <Screen title={t("When cards come back")} back={wayBack(stack)}>
      {(stack.parent || stack.inside > 0) && (
        <p className="soft">
          {stack.inside > 0 && `${t("The stacks inside follow these settings, unless they have their own.")} `}
          {t("A daily limit is shared by a stack and all that are inside it.")}
        </p>
      )}
      <Form action={t("Save")} onSubmit={save}>
        <div className="pile">
          {shown(
            "scheduler",
            <Switcher<Plan["scheduler"]>
              label={t("Method")}
              options={[
                ["leitner", t("Leitner box")],
                ["fsrs", t("Smart timing")],
              ]}
              value={plan.scheduler}
              onChange={(scheduler) => change({ scheduler })}
            />,
          )}
          <p className="soft">{explanations[plan.scheduler]}</p>
          {plan.scheduler !== stack.plan.scheduler && (
            <Note>
              {stack.isExamInherited
                ? t("An exam covers this stack, so it keeps smart timing until that is removed.")
                : t("Every answer you have given still counts, and you can switch back at any time.")}
              {stack.examIn !== null &&
                !stack.isExamInherited &&
                ` ${t("The exam plan needs smart timing, so it will end.")}`}
            </Note>
          )}
        </div>
        {shown(
          "newPerDay",
          <DailyLimit kind="new" value={plan.newPerDay} onChange={(newPerDay) => change({ newPerDay })} />,
        )}
        {plan.scheduler === "fsrs" && (
          <>
            {shown(
              "reviewsPerDay",
              <DailyLimit
                kind="reviews"
                value={plan.reviewsPerDay}
                onChange={(most) => change({ reviewsPerDay: most })}
              />,
            )}
            {shown("retention", <Retention value={plan.retention} onChange={(retention) => change({ retention })} />)}
            <details>
              <summary>{t("Learning steps")}</summary>
              <div className="pile roomy">
                {shown(
                  "learningSteps",
                  <TextField
                    label={t("Steps for a new card")}
                    hint={t(
                      "The short waits before a card is put away for days. 1m 10m is one minute, then ten. Leave it empty for none.",
                    )}
                    value={learning ?? stepsText(plan.learningSteps)}
                    onChange={(text) => {
                      setLearning(text);
                      change({ learningSteps: plan.learningSteps });
                    }}
                  />,
                  () => setLearning(undefined),
                )}
                {shown(
                  "relearningSteps",
                  <TextField
                    label={t("Steps for a forgotten card")}
                    value={relearning ?? stepsText(plan.relearningSteps)}
                    onChange={(text) => {
                      setRelearning(text);
                      change({ relearningSteps: plan.relearningSteps });
                    }}
                  />,
                  () => setRelearning(undefined),
                )}
              </div>
            </details>
          </>
        )}
        <MoreSettings stack={stack} settings={settings} />
      </Form>
      {stack.plan.scheduler === "fsrs" && (
        <ul className="rows">
          <Row
            to="/fit"
            cover={<Cover icon="person" />}
            title={t("Fit to my memory")}
            detail={
              stack.plan.parameters ? t("This stack uses your own fit") : t("This stack uses the standard timing")
            }
          />
        </ul>
      )}
    </Screen>
  );
}

function Retention({ value, onChange }: { value: number; onChange: (value: number) => void }): ReactElement {
  const { least, most, isCostly, isForgetful } = useInsightRules().call("weighRetention", { percent: value }).result;
  const advice = isCostly
    ? t("This is a great deal of work for a little more.")
    : isForgetful
      ? t("You will forget a lot, and have to learn it again.")
      : t("Higher means more reviews. 90% suits most people.");
  return (
    <Field
      label={t("How much to remember")}
      hint={`${t("A card comes back when your chance of knowing it falls to this.")} ${advice}`}
    >
      {(ids) => (
        <div className="beside">
          <input
            {...ids}
            type="range"
            min={least}
            max={most}
            value={value}
            aria-valuetext={percent(value)}
            onChange={(event) => onChange(Number(event.target.value))}
          />
          <strong>{percent(value)}</strong>
        </div>
      )}
    </Field>
  );
}
