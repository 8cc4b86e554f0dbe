import { type ReactElement, useEffect, useRef, useState } from "react";
import { PaperStore, paperName } from "../../../device/papers/store";
import { act, dataOwner, useAnswer } from "../../../device/studyData";
import { type Attempt, type NewPaper, type PaperChoice, useBank } from "../../../rules/practice";
import { rich } from "../../../text/rich";
import { said } from "../../../text/said";
import { count, joined, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { SelectField, Tick } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Lead } from "../../../ui/Lead";
import { Link } from "../../../ui/Link";
import { Missing } from "../../../ui/Missing";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { continueAt, isRunning } from "../../../ui/run";
import { Screen } from "../../../ui/Screen";
import { attemptAsync } from "../../../ui/Toast";
import { drawPaper } from "./drawPaper";
import { ExtraTimeField } from "./ExtraTimeField";
import { useOwnFormats } from "./ownFormats";
import { changePaperSettings, paperSettings } from "./paperSettings";
import { TopicPicker } from "./TopicPicker";

const numbers = (values: number[], name: (value: number) => string): [string, string][] =>
  values.map((value) => [String(value), name(value)]);

export default function StartPaperScreen({ paper }: { paper: string }): ReactElement {
  const bank = useBank();
  const [{ papers, subjects }] = useState(() => bank.call("catalogue", {}).result);
  const [settings, setSettings] = useState(paperSettings);
  const [custom, setCustom] = useState({ topics: [] as string[], count: 20, minutes: 20 });
  const unfinished = useAnswer("kept", { name: "attempt" }) as Attempt | null;
  const own = useOwnFormats().find((each) => each.paper === paper);
  const plan = own ?? papers.find((each) => each.paper === paper);
  const choice: PaperChoice = plan ? { paper, format: own?.format } : { paper, ...custom };
  const hasExamples = (plan?.format.sections[0]?.examples ?? 0) > 0;

  // The paper is made while this page is being read, so that Start has only to show it.
  const wanted = JSON.stringify({ ...choice, extraPercent: settings.extraPercent });
  const ready = useRef<{ wanted: string; made: NewPaper } | null>(null);
  const canMake = plan !== undefined || custom.topics.length > 0;
  useEffect(() => {
    if (!canMake) return;
    const timer = setTimeout(async () => {
      // Whatever is wrong with it is said when Start is pressed.
      const made = await drawPaper(bank, JSON.parse(wanted)).catch(() => null);
      ready.current = made && { wanted, made };
    }, 200);
    return () => clearTimeout(timer);
  }, [bank, wanted, canMake]);

  if (!plan && paper !== "custom") return <Missing />;

  async function make(): Promise<NewPaper> {
    return ready.current?.wanted === wanted ? ready.current.made : drawPaper(bank, JSON.parse(wanted));
  }

  async function start({ showsExamples }: { showsExamples: boolean }): Promise<void> {
    const { attempt, asked } = await make();
    const store = PaperStore.of(dataOwner);
    await store.put(paperName(attempt.questions), asked, { state: "open" });
    const value = showsExamples ? attempt : bank.call("step", { attempt, step: { do: "begin" } }).result;
    act("keep", { name: "attempt", value });
    if (unfinished) void store.remove(paperName(unfinished.questions));
    const address = showsExamples ? "/attempt?examples" : "/attempt";
    if (isRunning()) continueAt(address);
    else go(address);
  }

  async function print(): Promise<void> {
    const { attempt, asked } = await make();
    const [name, printed] = [paperName(attempt.questions), { at: new Date().toISOString(), attempt }];
    await PaperStore.of(dataOwner).put(name, asked, { state: "open", printed });
    go(`/papers/${paper}/print?name=${name}`);
  }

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
        action={hasExamples ? t("Try the examples") : t("Start the clock")}
        onSubmit={() => start({ showsExamples: hasExamples })}
        others={
          <>
            <Button icon="print" onClick={() => attemptAsync(print)}>
              {t("Print it")}
            </Button>
            {hasExamples && (
              <Button onClick={() => attemptAsync(() => start({ showsExamples: false }))}>
                {t("Start the clock")}
              </Button>
            )}
          </>
        }
      >
        {plan ? (
          <ul className="rows" aria-label={t("Sections")}>
            {plan.sections
              .map((section, index) => ({ ...section, index }))
              .map((section) => (
                <li key={section.index} className="row">
                  <strong className="grow">{said(section.title)}</strong>
                  <span className="soft small">
                    {joined(count(section.count, "question"), count(section.minutes, "minute"))}
                  </span>
                </li>
              ))}
            {plan.format.writing && (
              <li className="row">
                <strong className="grow">{t("Writing task")}</strong>
                <span className="soft small">
                  {joined(t("Not marked"), count(plan.format.writing.minutes, "minute"))}
                </span>
              </li>
            )}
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
      {plan && (
        <div className="pile">
          {plan.format.about && <p className="soft small">{said(plan.format.about)}</p>}
          <ButtonLink to={`/papers/${paper}/format`} look="quiet" icon={own ? "pencil" : "copy"}>
            {own ? t("Change this format") : t("Copy and change this format")}
          </ButtonLink>
        </div>
      )}
    </Screen>
  );
}
