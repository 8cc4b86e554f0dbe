import { type ReactElement, useCallback, useMemo } from "react";
import { act, ask, useAnswer } from "../../../device/studyData";
import { type Attempt, type Bank, type Step, useBank } from "../../../rules/practice";
import type { QuestionRef } from "../../../rules/questions";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { go } from "../../../ui/router";
import { continueAt } from "../../../ui/run";
import { Title } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { Sitting } from "./Sitting";
import { paperLength } from "./wording";

const name = "attempt";

/** Every step is stored at once, so a reload keeps the answers and the clock. */
function take(bank: Bank, step: Step): void {
  const before = ask("kept", { name }) as Attempt | null;
  if (!before) return;
  const { attempt, handedIn } = bank.call("step", { attempt: before, step }).result;
  if (handedIn) continueAt(`/results/${act("record", { event: handedIn, finishing: name })}?new`);
  else act("keep", { name, value: attempt });
  if (attempt.section > before.section && step.do !== "finish") toast(t("Time is up. Your answers are handed in."));
}

export default function AttemptScreen(): ReactElement {
  const bank = useBank();
  const attempt = useAnswer("kept", { name }) as Attempt | null;
  const section = attempt?.sections[attempt.section];
  const ref = attempt?.questions[attempt.place];
  if (attempt?.begunAt && section && ref)
    return <OwnSitting bank={bank} attempt={attempt} section={section} current={ref} />;
  return (
    <div className="screen">
      <Title text={attempt ? said(attempt.title) : t("Timed paper")} />
      {section ? (
        <Empty
          icon="clock"
          title={t("Next: {title}", { title: said(section.title) })}
          text={t("{length}. Have a stretch. The clock starts when you are ready.", {
            length: paperLength(section.count, Math.round(section.seconds / 60)),
          })}
        >
          <ButtonLink to="/papers">{t("Take a break")}</ButtonLink>
          <Button look="main" onClick={() => take(bank, { do: "begin" })}>
            {t("Start this section")}
          </Button>
        </Empty>
      ) : (
        <Empty icon="clock" title={t("No paper is open")} text={t("Choose one to start.")}>
          <ButtonLink to="/papers" look="main">
            {t("See the papers")}
          </ButtonLink>
        </Empty>
      )}
    </div>
  );
}

interface OwnSittingProps {
  bank: Bank;
  attempt: Attempt;
  section: Attempt["sections"][number];
  current: QuestionRef;
}

function OwnSitting({ bank, attempt, section, current }: OwnSittingProps): ReactElement {
  const { type, seed, difficulty, key } = current;
  const question = useMemo(
    () => bank.call("question", { ref: { type, seed, difficulty, key } }).result,
    [bank, type, seed, difficulty, key],
  );
  const secondsLeft = useCallback(() => bank.call("secondsLeft", { attempt }).result, [bank, attempt]);
  const onStep = useCallback((step: Step) => take(bank, step), [bank]);

  function abandon(): void {
    go("/papers", { replace: true });
    act("keep", { name, value: null });
  }

  return (
    <Sitting
      sheet={{
        ...attempt,
        title: said(attempt.title),
        section,
        isLastSection: attempt.section === attempt.sections.length - 1,
      }}
      question={question}
      secondsLeft={secondsLeft}
      onStep={onStep}
      leaveTo="/papers"
      onAbandon={abandon}
    />
  );
}
