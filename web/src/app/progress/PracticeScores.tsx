import { createElement, type ReactElement, useState } from "react";
import { usePupil } from "../../areas/practice/practice/pupil";
import { quizAddress } from "../../areas/practice/practice/subjects";
import { levelNames } from "../../areas/practice/readiness/levels";
import { type Report, useBank } from "../../rules/practice";
import { figure, percent } from "../../text/formats";
import { rich } from "../../text/rich";
import { said } from "../../text/said";
import { joined, plural, t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { SelectField } from "../../ui/Field";
import { Figures } from "../../ui/Meter";
import { Note } from "../../ui/Note";
import { Switcher } from "../../ui/Switcher";
import { BarChart, LineChart, PieChart, shortDate, slicesOf } from "./Charts";

type Kind = "line" | "bar" | "pie";

/** The charts of quizzes and papers. */
export default function PracticeScores(): ReactElement {
  const bank = useBank([]);
  const { parts } = usePupil("report", { choice: "bank", papers: null });
  const written = parts.length > 0 ? [{ id: "bank", title: t("Question banks"), topics: parts }] : [];
  const subjects = [...bank.call("catalogue", {}).result.subjects, ...written];
  const [{ subject, topic, work }, setFilter] = useState({ subject: "", topic: "", work: "" });
  const [kind, setKind] = useState<Kind>("line");
  const report = usePupil("report", { choice: topic || subject, papers: work ? work === "papers" : null });
  const named = (items: { id: string; title: string }[]): [string, string][] =>
    items.map(({ id, title }) => [id, id.startsWith("bank") ? title : said(title)]);
  const topics = subjects.find(({ id }) => id === subject)?.topics;

  return (
    <>
      <div className="pair">
        <SelectField
          label={t("Subject")}
          options={[["", t("All subjects")], ...named(subjects)]}
          value={subject}
          onChange={(chosen) => setFilter({ subject: chosen, topic: "", work })}
        />
        {topics && (
          <SelectField
            label={t("Topic")}
            options={[["", t("All topics")], ...named(topics)]}
            value={topic}
            onChange={(chosen) => setFilter({ subject, topic: chosen, work })}
          />
        )}
        <SelectField
          label={t("Work")}
          options={[
            ["", t("All work")],
            ["quizzes", t("Quizzes")],
            ["papers", t("Papers")],
          ]}
          value={work}
          onChange={(chosen) => setFilter({ subject, topic, work: chosen })}
        />
      </div>
      {report.overall.total === 0 ? (
        <Empty
          icon="chart"
          title={t("No scores here yet")}
          text={t("Answer a few questions, and your chart will start to grow.")}
        >
          <ButtonLink
            to={work === "papers" ? "/papers" : subject ? quizAddress(topic || subject) : "/practice"}
            look="main"
          >
            {t("Make a start")}
          </ButtonLink>
        </Empty>
      ) : (
        <>
          <div className="pile">
            <Figures
              items={[
                [percent(report.overall.percent), t("average|under a percentage")],
                [figure(report.overall.total), plural(report.overall.total, "question|under a number", "questions")],
              ]}
            />
            <Note tone="good">{said(report.message)}</Note>
          </div>
          <div className="panel pile">
            <Switcher
              label={t("Chart")}
              options={[
                ["line", t("Line|a kind of chart")],
                ["bar", t("Bar|a kind of chart")],
                ["pie", t("Pie|a kind of chart")],
              ]}
              value={kind}
              onChange={setKind}
            />
            {kind === "line" && <LineChart sittings={report.sittings} />}
            {kind === "bar" && <BarChart parts={report.parts} />}
            {kind === "pie" && <PieChart overall={report.overall} />}
            <ChartTable kind={kind} report={report} />
          </div>
          {report.weakest.length > 0 && (
            <>
              <h3>{t("Worth some practice")}</h3>
              <ul className="rows">
                {report.weakest.map(({ id, title, level, right, total }) => (
                  <li key={id} className="row">
                    <span className="grow">
                      <strong>{said(title)}</strong>
                      <span className="soft small block">
                        {joined(levelNames[level], t("{right} of {total} right lately", { right, total }))}
                      </span>
                    </span>
                    <ButtonLink to={quizAddress(id)}>
                      {rich("Practise <unseen>{topic}</unseen>", {
                        unseen: <span className="unseen" />,
                        topic: said(title),
                      })}
                    </ButtonLink>
                  </li>
                ))}
              </ul>
            </>
          )}
        </>
      )}
    </>
  );
}

function ChartTable({ kind, report }: { kind: Kind; report: Report }): ReactElement {
  const scored =
    kind === "line"
      ? report.sittings.map((each) => ({ ...each, title: `${said(each.title)}, ${shortDate(each.id)}` }))
      : report.parts.map((each) => ({ ...each, title: said(each.title) }));
  const rows =
    kind === "pie"
      ? slicesOf(report.overall).map(([name, count]) => [name, figure(count)])
      : scored.map(({ title, right, total, percent: score }) => [
          title,
          t("{right} of {total} ({percent})", { right, total, percent: percent(score) }),
        ]);
  const cells = rows.map(([name, value]) => createElement("tr", null, <th scope="row">{name}</th>, <td>{value}</td>));
  return (
    <details>
      <summary>{t("Show as a table")}</summary>
      <table className="sheet">
        <thead>
          <tr>
            <th>{{ line: t("When"), bar: t("What"), pie: t("Answer") }[kind]}</th>
            <th>{kind === "pie" ? t("Questions") : t("Right|answered correctly")}</th>
          </tr>
        </thead>
        {createElement("tbody", null, ...cells)}
      </table>
    </details>
  );
}
