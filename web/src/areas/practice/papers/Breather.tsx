import { type ReactElement, useState } from "react";
import type { Bank, NewPaper } from "../../../rules/practice";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Title } from "../../../ui/Screen";
import { StudyFrame } from "../../../ui/StudyFrame";
import { Example } from "../questions/Example";
import { examplesOf } from "./viewOf";
import { paperLength } from "./wording";

interface Props {
  bank: Bank;
  paper: NewPaper;
  onBegin: () => void;
}

/** The time before a section, with its examples. No clock is running. */
export function Breather({ bank, paper: { attempt, asked }, onBegin }: Props): ReactElement | null {
  const [examples] = useState(() => examplesOf(bank, asked, attempt.section));
  const opensOnExamples = attempt.section === 0 && location.search === "?examples";
  const [place, setPlace] = useState(opensOnExamples ? 0 : -1);
  const [section, example] = [attempt.sections[attempt.section], examples[place]];
  if (!section) return null;

  if (example) {
    return (
      <StudyFrame title={said(section.title)} leaveTo="/papers" done={place} total={examples.length}>
        <Example
          key={place}
          bank={bank}
          heading={t("Example {number} of {total}. It is not timed or marked.", {
            number: place + 1,
            total: examples.length,
          })}
          question={example}
          onNext={() => setPlace(place + 1)}
        />
      </StudyFrame>
    );
  }
  const areExamplesNext = examples.length > 0 && place < 0;
  return (
    <div className="screen">
      <Title text={said(attempt.title)} />
      <Empty
        icon="clock"
        title={t("Next: {title}", { title: said(section.title) })}
        text={t("{length}. Have a stretch. The clock starts when you are ready.", {
          length: paperLength(section.count, Math.round(section.seconds / 60)),
        })}
      >
        <ButtonLink to="/papers">{t("Take a break")}</ButtonLink>
        <Button look={areExamplesNext ? "plain" : "main"} onClick={onBegin}>
          {t("Start this section")}
        </Button>
        {areExamplesNext && (
          <Button look="main" onClick={() => setPlace(0)}>
            {t("Try the examples")}
          </Button>
        )}
      </Empty>
    </div>
  );
}
