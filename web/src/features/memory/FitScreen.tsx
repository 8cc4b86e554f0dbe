import { type ReactElement, useState } from "react";
import { act, ask, useAnswer } from "../../device/desk";
import { type Fit, useInsight } from "../../rules/insight";
import { span } from "../../text/spans";
import { count, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Form } from "../../ui/Form";
import { Meter } from "../../ui/Meter";
import { Note } from "../../ui/Note";
import { Screen } from "../../ui/Screen";
import { toast } from "../../ui/Toast";

/** Gives every stack these parameters, with a way back to what each had. */
function use(parameters: number[] | null, news: string): void {
  const stacks = ask("stacks", {});
  for (const { id } of stacks) act("editPlan", { stack: id, plan: { parameters } });
  toast(news, () => {
    for (const { id, plan } of stacks) act("editPlan", { stack: id, plan: { parameters: plan.parameters ?? null } });
  });
}

export default function FitScreen(): ReactElement {
  const insight = useInsight();
  const stacks = useAnswer("stacks", {});
  const [{ tests, needed }] = useState(() => insight("fitReadiness"));
  const [fit, setFit] = useState<Fit | null>(null);
  const isFitted = stacks.some(({ plan }) => plan.parameters);
  const isInUse = stacks.every(({ plan }) => String(plan.parameters) === String(fit?.parameters));

  async function work(): Promise<void> {
    // Lets the busy button be drawn first.
    await new Promise((drawn) => setTimeout(drawn, 50));
    setFit(insight("fit"));
  }

  return (
    <Screen title={t("Fit to my memory")} back={{ to: "/statistics", label: t("Statistics") }}>
      {tests < needed ? (
        <>
          <Empty
            icon="person"
            title={t("Keep studying for now")}
            text={`Swot can learn how fast you forget once cards have come back to you ${needed} times. So far they have ${count(tests, "time")}.`}
          >
            <ButtonLink to="/">{t("Back to Today")}</ButtonLink>
          </Empty>
          <Meter value={tests} max={needed} label={t("Answers so far")} />
        </>
      ) : fit ? (
        <>
          <Comparison fit={fit} />
          {isInUse ? (
            <Note tone="good">{t("Smart timing now follows your own memory. Fit it again in a month or two.")}</Note>
          ) : (
            <>
              {fit.gain === 0 && <Note>{t("Your timing suits you already, so this would change very little.")}</Note>}
              <Button look="main" onClick={() => use(fit.parameters, t("Your stacks use the new fit."))}>
                {t("Use the new fit")}
              </Button>
            </>
          )}
          {stacks.every(({ plan }) => plan.scheduler === "leitner") && (
            <Note>{t("A fit only changes stacks that use smart timing, and yours all use the Leitner box.")}</Note>
          )}
        </>
      ) : (
        <Form action={t("Work it out")} onSubmit={work}>
          <p>
            Everyone forgets at their own pace. Swot can learn yours from {count(tests, "review")}, here on this device.
            Nothing changes until you say so.
          </p>
        </Form>
      )}
      {isFitted && (
        <Button onClick={() => use(null, t("Your stacks use the standard timing."))}>
          {t("Go back to the standard timing")}
        </Button>
      )}
    </Screen>
  );
}

function Comparison({ fit: { before, after, remembered, gain, tests } }: { fit: Fit }): ReactElement {
  const rows = [
    [t("Swot expected you to remember"), `${before.expected}%`, `${after.expected}%`],
    ...[t("First"), t("Second"), t("Third"), t("Fourth")].map((turn, index) => [
      `${turn} wait`,
      ...[before, after].map(({ waits }) => span((waits[index] ?? 0) * 86_400)),
    ]),
  ];
  return (
    <div className="pile">
      <p>
        In {count(tests, "review")} you remembered <strong>{remembered}%</strong>.
        {gain > 0 && ` The new fit predicts those answers with ${gain}% less error.`}
      </p>
      <table className="sheet">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("Before")}</th>
            <th scope="col">{t("After")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, was, now]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{was}</td>
              <td>{now}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft small">{t("The waits are for a new card that you get right every time.")}</p>
    </div>
  );
}
