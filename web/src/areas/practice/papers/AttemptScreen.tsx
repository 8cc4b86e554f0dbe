import { type ReactElement, useCallback, useMemo, useState } from "react";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { openAttempt, questionsOfAttempt } from "../../../device/papers/finding";
import { PaperStore, paperName } from "../../../device/papers/store";
import { act, dataOwner, useAnswer } from "../../../device/studyData";
import { type AskedPaper, type Attempt, type Bank, type Step, useBank } from "../../../rules/practice";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { go } from "../../../ui/router";
import { Title } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { Breather } from "./Breather";
import { handIn } from "./handIn";
import { Sitting } from "./Sitting";
import { viewOf } from "./viewOf";

const name = "attempt";

/** Every step is stored at once, so a reload keeps the answers and the clock. */
function take(bank: Bank, asked: AskedPaper, step: Step): void {
  const before = openAttempt();
  if (!before) return;
  const attempt = bank.call("step", { attempt: before, step }).result;
  if (attempt.section < attempt.sections.length) act("keep", { name, value: attempt });
  else handIn(bank, { attempt, asked }, { isKeyedIn: false });
  if (attempt.section > before.section && step.do !== "finish") toast(t("Time is up. Your answers are handed in."));
}

function abandon({ questions }: Attempt): void {
  go("/papers", { replace: true });
  act("keep", { name, value: null });
  void PaperStore.of(dataOwner).remove(paperName(questions));
}

export default function AttemptScreen(): ReactElement {
  const attempt = useAnswer("kept", { name }) as Attempt | null;
  // The seeds tell this paper from one that another tab has started in its place.
  if (attempt) return <OpenAttempt key={attempt.questions.map(({ seed }) => seed).join()} attempt={attempt} />;
  return (
    <div className="screen">
      <Title text={t("Timed paper")} />
      <Empty icon="clock" title={t("No paper is open")} text={t("Choose one to start.")}>
        <ButtonLink to="/papers" look="main">
          {t("See the papers")}
        </ButtonLink>
      </Empty>
    </div>
  );
}

function OpenAttempt({ attempt }: { attempt: Attempt }): ReactElement {
  const bank = useBank([]);
  const [refs] = useState(attempt.questions);
  const found = useFetched(useCallback(() => questionsOfAttempt(refs), [refs]));
  const asked = found.value;
  const { place } = attempt;
  const question = useMemo(
    () => viewOf(bank, asked?.questions?.[place], refs[place], true),
    [bank, asked, refs, place],
  );
  const secondsLeft = useCallback(() => bank.call("secondsLeft", { attempt }).result, [bank, attempt]);
  const onStep = useCallback((step: Step) => void (asked && take(bank, asked, step)), [bank, asked]);
  const section = attempt.sections[attempt.section];

  if (!asked || !question || !section) {
    return (
      <div className="screen">
        <Title text={said(attempt.title)} isHidden={!asked && !found.problem} />
        <Waiting on={found} />
        {asked && (
          <Empty icon="clock" title={t("This paper cannot go on")} text={t("This device did not keep its questions.")}>
            <Button onClick={() => abandon(attempt)}>{t("Throw this paper away")}</Button>
          </Empty>
        )}
      </div>
    );
  }
  if (!attempt.begunAt) {
    return (
      <Breather key={attempt.section} bank={bank} paper={{ attempt, asked }} onBegin={() => onStep({ do: "begin" })} />
    );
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
      onAbandon={() => abandon(attempt)}
    />
  );
}
