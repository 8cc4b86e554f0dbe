import { type ReactElement, useState } from "react";
import { act, ask, useAnswer } from "../../../device/studyData";
import type { Fit } from "../../../rules/insight";
import { percent } from "../../../text/formats";
import { richPlural } from "../../../text/rich";
import { span } from "../../../text/spans";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Form } from "../../../ui/Form";
import { Lead } from "../../../ui/Lead";
import { Meter } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { useInsight } from "../statistics/useInsight";

/** Gives every stack these parameters, with a way back to what each had. */
function applyFit(parameters: number[] | null, news: string): void {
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
            text={plural(
              tests,
              "Swot can learn how fast you forget once cards have come back to you {needed} times. So far they have {n} time.",
              "Swot can learn how fast you forget once cards have come back to you {needed} times. So far they have {n} times.",
              { needed },
            )}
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
              <Button look="main" onClick={() => applyFit(fit.parameters, t("Your stacks use the new fit."))}>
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
          <Lead of="chart">
            {plural(
              tests,
              "Everyone forgets at their own pace. Swot can learn yours from {n} review, here on this device.",
              "Everyone forgets at their own pace. Swot can learn yours from {n} reviews, here on this device.",
            )}{" "}
            {t("Nothing changes until you say so.")}
          </Lead>
        </Form>
      )}
      {isFitted && (
        <Button onClick={() => applyFit(null, t("Your stacks use the standard timing."))}>
          {t("Go back to the standard timing")}
        </Button>
      )}
    </Screen>
  );
}

function Comparison({ fit: { before, after, remembered, gain, tests } }: { fit: Fit }): ReactElement {
  const rows = [
    [t("Swot expected you to remember"), percent(before.expected), percent(after.expected)],
    ...[t("First wait"), t("Second wait"), t("Third wait"), t("Fourth wait")].map((name, index) => [
      name,
      ...[before, after].map(({ waits }) => span((waits[index] ?? 0) * 86_400)),
    ]),
  ];
  return (
    <div className="pile">
      <p>
        {richPlural(
          tests,
          "In {n} review you remembered <b>{share}</b>.",
          "In {n} reviews you remembered <b>{share}</b>.",
          { b: <strong />, share: percent(remembered) },
        )}
        {gain > 0 && ` ${t("The new fit predicts those answers with {gain} less error.", { gain: percent(gain) })}`}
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
