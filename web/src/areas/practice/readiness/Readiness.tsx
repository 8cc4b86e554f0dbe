import type { ReactElement } from "react";
import { useSheet } from "../../../device/useSheet";
import type { PupilReport, SubjectReport } from "../../../rules/practice";
import { percent } from "../../../text/formats";
import { said } from "../../../text/said";
import { inDays } from "../../../text/spans";
import { t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { SubjectCover } from "../practice/subjects";
import mapSheet from "./map.lazy.css";
import sheet from "./readiness.lazy.css";
import { SmallMap, TopicMap } from "./TopicMap";

interface Props {
  report: PupilReport;
  /** Whether it is the pupil who is looking, and can act on it. */
  isOwn?: boolean;
}

/** For the top of a screen that shows a report once it has been fetched. */
export function useReadinessSheets(): void {
  useSheet(sheet);
  useSheet(mapSheet);
}

/** What to expect in each subject of a mock. Pupil, parent and tutor all see this. */
export function Readiness({ report, isOwn = false }: Props): ReactElement {
  useReadinessSheets();
  return (
    <>
      <p>
        {report.examIn !== null && <strong>{t("The exam is {when}.", { when: inDays(report.examIn) })} </strong>}
        {t("These are the likely scores today in Swot's {mock}.", { mock: said(report.mock) })}
      </p>
      <div className="readiness">
        {report.subjects.map((subject) => (
          <Subject key={subject.id} subject={subject} isOwn={isOwn} />
        ))}
      </div>
      <p className="soft small">
        {t("Swot has no national figures, so these are not standardised scores and cannot say who will get a place.")}
      </p>
    </>
  );
}

function Subject({ subject, isOwn }: { subject: SubjectReport; isOwn: boolean }): ReactElement {
  const { id, title, expected, raisers, topics } = subject;
  return (
    <article className="panel pile" aria-label={said(title)}>
      <header>
        <SubjectCover subject={id} />
        <h3 className="grow">{said(title)}</h3>
        {expected && <strong className="expected">{percent(expected.percent)}</strong>}
      </header>
      {expected ? (
        <>
          <div className="score-range" aria-hidden="true">
            <span style={{ left: `${expected.low}%`, right: `${100 - expected.high}%` }} />
            <span className="likeliest" style={{ left: `${expected.percent}%` }} />
          </div>
          <p className="range">
            {t("Probably between {low} and {high}.", { low: percent(expected.low), high: percent(expected.high) })}
          </p>
          <Trend subject={subject} />
        </>
      ) : (
        <p className="soft">{t("Not enough yet. A score shows here after eight questions in this subject.")}</p>
      )}
      {raisers.length > 0 && (
        <div className="pile tight">
          <h4>{t("What would raise it most")}</h4>
          <ul className="raisers">
            {raisers.map((raiser) => (
              <Raiser key={raiser.id} raiser={raiser} isOwn={isOwn} />
            ))}
          </ul>
        </div>
      )}
      <p className="soft small">
        <SmallMap topics={topics} />
      </p>
      <details>
        <summary>{t("Every topic")}</summary>
        <TopicMap topics={topics} isOwn={isOwn} />
      </details>
    </article>
  );
}

function Trend({ subject: { weeks, expected, monthAgo } }: { subject: SubjectReport }): ReactElement | null {
  if (monthAgo === null || !expected) return null;
  const middle = (Math.min(...weeks) + Math.max(...weeks)) / 2;
  // A small change is drawn small.
  const span = Math.max(30, Math.max(...weeks) - Math.min(...weeks));
  const points = weeks.map(
    (score, week) => `${(week * 96) / (weeks.length - 1)},${16 - ((score - middle) * 32) / span}`,
  );
  const words =
    expected.percent === monthAgo
      ? t("No change in the last month.")
      : expected.percent > monthAgo
        ? t("Up from {score} in the last month.", { score: percent(monthAgo) })
        : t("Down from {score} in the last month.", { score: percent(monthAgo) });
  return (
    <div className="spread unbroken">
      <p className="soft small grow">{words}</p>
      <svg className="trend" viewBox="0 0 96 32" aria-hidden="true">
        <polyline points={points.join(" ")} />
      </svg>
    </div>
  );
}

function Raiser({ raiser, isOwn }: { raiser: SubjectReport["raisers"][number]; isOwn: boolean }): ReactElement {
  const { kind, id, gain } = raiser;
  const topic = said(raiser.title);
  const [to, words] = {
    learn: [`/lessons/${id}`, t("Learn: {topic}", { topic })],
    practise: [`/quiz/${id}`, t("Practise: {topic}", { topic })],
    pace: [`/papers/ten-${id}`, t("Practise against the clock")],
  }[kind] as [string, string];
  return (
    <li>
      {isOwn ? <Link to={to}>{words}</Link> : <span>{words}</span>}
      <span className="chip">
        {gain > 0 ? t("+{gain}|a percentage that would be added", { gain: percent(gain) }) : t("a little")}
      </span>
    </li>
  );
}
