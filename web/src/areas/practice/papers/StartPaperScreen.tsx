import { type ReactElement, useEffect, useRef, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { newSeed } from "../../../rules/module";
import { type Attempt, type PaperChoice, useBank } from "../../../rules/practice";
import { rich } from "../../../text/rich";
import { said } from "../../../text/said";
import { count, joined, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { SelectField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Lead } from "../../../ui/Lead";
import { Link } from "../../../ui/Link";
import { Missing } from "../../../ui/Missing";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { attempt as tryTo } from "../../../ui/Toast";
import { ExtraTimeField } from "./ExtraTimeField";
import { changePaperSettings, paperSettings, printAddress } from "./paperSettings";
import { TopicPicker } from "./TopicPicker";

const numbers = (values: number[], name: (value: number) => string): [string, string][] =>
  values.map((value) => [String(value), name(value)]);

export default function StartPaperScreen({ paper }: { paper: string }): ReactElement {
  const bank = useBank();
  const [{ papers, subjects }] = useState(() => bank.call("catalogue", {}).result);
  const [settings, setSettings] = useState(paperSettings);
  const [custom, setCustom] = useState({ topics: [] as string[], count: 20, minutes: 20 });
  const unfinished = useAnswer("kept", { name: "attempt" }) as Attempt | null;
  const plan = papers.find((each) => each.paper === paper);
  const choice: PaperChoice = plan ? { paper } : { paper, ...custom };
  const make = (): Attempt =>
    bank.call("newAttempt", { ...choice, seed: newSeed(), extraPercent: settings.extraPercent }).result;

  // The paper is made while this page is being read, so that Start has only to show it.
  const wanted = JSON.stringify({ ...choice, extraPercent: settings.extraPercent });
  const ready = useRef<{ wanted: string; attempt: Attempt } | null>(null);
  const canMake = plan !== undefined || custom.topics.length > 0;
  useEffect(() => {
    if (!canMake) return;
    const timer = setTimeout(() => {
      const attempt = bank.call("newAttempt", { ...JSON.parse(wanted), seed: newSeed() }).result;
      ready.current = { wanted, attempt };
    }, 200);
    return () => clearTimeout(timer);
  }, [bank, wanted, canMake]);

  if (!plan && paper !== "custom") return <Missing />;

  function start(): void {
    const attempt = ready.current?.wanted === wanted ? ready.current.attempt : make();
    act("keep", {
      name: "attempt",
      value: bank.call("step", { attempt, step: { do: "begin" } }).result.attempt,
    });
    go("/attempt");
  }

  const print = (): void => tryTo(() => make() && go(printAddress(choice, newSeed())));
  return (
    <Screen
      title={plan ? said(plan.title) : t("Make your own paper")}
      back={{ to: "/papers", label: t("Timed papers") }}
    >
      <Lead of="hourglass">
        {t(
          "You can flag a question and go back to it. You see how you did at the end. The questions are new every time.",
        )}
      </Lead>
      {unfinished && (
        <Note>
          {rich("You have not finished <link>{title}</link>. Starting this paper throws that one away.", {
            link: <Link to="/attempt" />,
            title: said(unfinished.title),
          })}
        </Note>
      )}
      <Form
        action={t("Start the clock")}
        onSubmit={start}
        others={
          <Button icon="print" onClick={print}>
            {t("Print it")}
          </Button>
        }
      >
        {plan ? (
          <ul className="rows" aria-label={t("Sections")}>
            {plan.sections.map((section) => (
              <li key={section.title} className="row">
                <strong className="grow">{said(section.title)}</strong>
                <span className="soft small">
                  {joined(count(section.count, "question"), count(section.minutes, "minute"))}
                </span>
              </li>
            ))}
          </ul>
        ) : (
          <>
            <TopicPicker
              subjects={subjects}
              value={custom.topics}
              onChange={(topics) => setCustom({ ...custom, topics })}
            />
            <div className="pair">
              <SelectField
                label={t("Length")}
                options={numbers([5, 10, 15, 20, 30, 40, 50, 60, 80, 100], (value) => count(value, "question"))}
                value={String(custom.count)}
                onChange={(value) => setCustom({ ...custom, count: Number(value) })}
              />
              <SelectField
                label={t("Time|how long a paper lasts")}
                options={numbers([5, 10, 15, 20, 25, 30, 45, 60, 90, 120], (value) => count(value, "minute"))}
                value={String(custom.minutes)}
                onChange={(value) => setCustom({ ...custom, minutes: Number(value) })}
              />
            </div>
          </>
        )}
        <ExtraTimeField
          label={t("Extra time")}
          hint={t("Choose what you will get in the real test. Swot remembers it.")}
          value={settings.extraPercent}
          onChange={(extraPercent) => setSettings(changePaperSettings({ extraPercent }))}
        />
        <Tick
          label={t("Hide the timer")}
          value={settings.hidesTimer}
          onChange={(hidesTimer) => setSettings(changePaperSettings({ hidesTimer }))}
        />
      </Form>
    </Screen>
  );
}
