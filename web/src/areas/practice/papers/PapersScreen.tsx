import { type ReactElement, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { type Attempt, useBank } from "../../../rules/practice";
import { dateAndTime, percent } from "../../../text/formats";
import { said } from "../../../text/said";
import { count, joined, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import posters from "../../../ui/posters.lazy.css";
import { Cover, Row } from "../../../ui/Row";
import { Screen, Section } from "../../../ui/Screen";
import { SubjectCover } from "../practice/subjects";
import { useOwnFormats } from "./ownFormats";
import { PrintedPapers } from "./PrintedPapers";

export default function PapersScreen(): ReactElement {
  useSheet(posters);
  const { papers } = useBank([]).call("catalogue", {}).result;
  const own = useOwnFormats();
  const sat = useAnswer("papers", {});
  const attempt = useAnswer("kept", { name: "attempt" }) as Attempt | null;
  const [shown, setShown] = useState(5);

  function best(paper: string): ReactElement | undefined {
    const scores = sat.filter((each) => each.paper === paper).map((each) => each.percent);
    return scores.length > 0 ? (
      <span className="chip good">{t("Best {percent}", { percent: percent(Math.max(...scores)) })}</span>
    ) : undefined;
  }

  return (
    <Screen isWide title={t("Timed papers")} back={{ to: "/practice", label: t("Practice") }}>
      {attempt && (
        <ButtonLink to="/attempt" look="main" icon="clock">
          {t("Go back to {title}", { title: said(attempt.title) })}
        </ButtonLink>
      )}
      <PrintedPapers />
      <ul className="posters">
        {[...papers, ...own].map(({ paper, title, minutes, count: questions }) => (
          <Row
            key={paper}
            to={`/papers/${paper}`}
            cover={<SubjectCover subject={paper.replace("ten-", "")} />}
            title={said(title)}
            detail={joined(count(questions, "question"), count(minutes, "minute"))}
            end={best(paper)}
          />
        ))}
        <Row
          to="/papers/custom"
          cover={<Cover icon="pencil" tint={5} />}
          title={t("Make your own")}
          detail={t("Choose the topics, length and time")}
          end={best("custom")}
        />
      </ul>
      {sat.length > 0 && (
        <Section title={t("Papers you have sat")}>
          <ul className="rows">
            {sat.slice(0, shown).map(({ id, title, at, score, total }) => (
              <Row
                key={id}
                to={`/results/${id}`}
                cover={null}
                title={said(title)}
                detail={dateAndTime(at)}
                end={<span className="chip">{t("{score} / {total}", { score, total })}</span>}
              />
            ))}
          </ul>
          {sat.length > shown && <Button onClick={() => setShown(shown + 20)}>{t("Show more")}</Button>}
        </Section>
      )}
    </Screen>
  );
}
