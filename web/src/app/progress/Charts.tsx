import type { ReactElement } from "react";
import type { Tally } from "../../rules/practice";
import { dated, figure, percent } from "../../text/formats";
import { said } from "../../text/said";
import { t } from "../../text/words";
import { Meter } from "../../ui/Meter";

export function shortDate(day: string): string {
  return dated(`${day}T12:00`, { day: "numeric", month: "short" });
}

/** The score of each quiz or paper, oldest first. Papers are squares, and quizzes are dots. */
export function LineChart({ sittings }: { sittings: Tally[] }): ReactElement {
  const y = (score: number): number => 170 - score * 1.55;
  const points = sittings.map((sitting, index) => ({
    ...sitting,
    x: sittings.length === 1 ? 190 : 62 + (index * 256) / (sittings.length - 1),
    y: y(sitting.percent),
  }));
  const [first, last] = [points[0], points.at(-1)];
  return (
    <>
      <svg
        className="chart"
        viewBox="0 0 330 200"
        role="img"
        aria-label={t("Line chart of scores: {scores}", {
          scores: sittings.map((each) => percent(each.percent)).join(", "),
        })}
      >
        {[0, 25, 50, 75, 100].map((score) => (
          <g key={score}>
            <line className="rule" x1="50" x2="328" y1={y(score)} y2={y(score)} />
            <text x="44" y={y(score) + 4} textAnchor="end">
              {percent(score)}
            </text>
          </g>
        ))}
        <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
        {points.map((point) => (
          <rect
            key={point.x}
            x={point.x - 5}
            y={point.y - 5}
            width="10"
            height="10"
            rx={point.title === "Paper" ? 0 : 5}
          />
        ))}
        {first && (
          <text x={first.x - 10} y="194">
            {shortDate(first.id)}
          </text>
        )}
        {last && last !== first && (
          <text x="328" y="194" textAnchor="end">
            {shortDate(last.id)}
          </text>
        )}
      </svg>
      <p className="soft small">{t("Each dot is a quiz, and each square is a paper.")}</p>
    </>
  );
}

export function BarChart({ parts }: { parts: Tally[] }): ReactElement {
  return (
    <ul className="pile" aria-label={t("Bar chart of scores")}>
      {parts.map(({ id, title, percent: score }) => (
        <li key={id} className="bar">
          <div className="spread">
            {said(title)} <strong>{percent(score)}</strong>
          </div>
          <Meter value={score} max={100} label={said(title)} />
        </li>
      ))}
    </ul>
  );
}

export function slicesOf({ right, wrong, blank }: Tally): [name: string, count: number][] {
  return [
    [t("Right|answered correctly"), right],
    [t("Missed"), wrong],
    [t("Not answered"), blank],
  ];
}

/** The slices differ in pattern as well as colour: solid, striped and empty. */
export function PieChart({ overall }: { overall: Tally }): ReactElement {
  let turned = 0;
  const slices = slicesOf(overall).map(([name, count], kind) => {
    const start = turned;
    turned += count / overall.total;
    return { name, count, kind, start, end: turned };
  });
  const edge = (share: number): string =>
    `${60 + 58 * Math.sin(share * 2 * Math.PI)} ${60 - 58 * Math.cos(share * 2 * Math.PI)}`;
  const drawn = slices.filter((slice) => slice.count > 0);
  return (
    <div className="pie">
      <svg
        viewBox="0 0 120 120"
        role="img"
        aria-label={t("Pie chart: {slices}", {
          slices: drawn.map((slice) => `${slice.name} ${figure(slice.count)}`).join(", "),
        })}
      >
        <pattern id="stripes" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width="2.5" height="5" />
        </pattern>
        {drawn.map(({ kind, start, end }) => (
          <path
            key={kind}
            className={`slice-${kind}`}
            d={`M${drawn.length > 1 ? "60 60L" : ""}${edge(start)}A58 58 0 0 1 ${edge((start + end) / 2)}A58 58 0 0 1 ${edge(end)}z`}
          />
        ))}
      </svg>
      <ul className="pile tight">
        {drawn.map(({ name, count, kind }) => (
          <li key={kind} className="beside">
            <svg viewBox="0 0 16 16" width="24" height="24" aria-hidden="true">
              <rect className={`slice-${kind}`} x="1" y="1" width="14" height="14" rx="3" />
            </svg>
            {t("{name}: {count}", { name, count })}
          </li>
        ))}
      </ul>
    </div>
  );
}
