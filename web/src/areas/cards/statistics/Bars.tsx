import type { ReactElement } from "react";
import { useSheet } from "../../../device/useSheet";
import { figure, percent } from "../../../text/formats";
import { t } from "../../../text/words";
import { dayAfter, dayName } from "./days";
import sheet from "./statistics.lazy.css";

interface Bar {
  name: string;
  /** A bar with no value leaves a gap. */
  value: number | null;
}

export function byDay(today: string, values: number[]): Bar[] {
  return values.map((value, days) => ({ name: days === 0 ? t("Today") : dayName(dayAfter(today, days)), value }));
}

interface Props {
  label: string;
  bars: Bar[];
  isPercent?: boolean;
  /** Joins the tops in a line. */
  isCurve?: boolean;
}

/** A round number that is at least this, and whose half is whole. */
function ceilingOf(most: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(most)));
  return Math.max(2, Math.ceil(most / step) * step);
}

/** A chart, with its numbers in a table beneath for whoever would rather read them. */
export function Bars({ label, bars, isPercent = false, isCurve = false }: Props): ReactElement {
  useSheet(sheet);
  const top = isPercent ? 100 : ceilingOf(Math.max(...bars.map(({ value }) => value ?? 0), 1));
  const y = (value: number): number => 140 - (value / top) * 130;
  const step = 280 / bars.length;
  const width = Math.min(step * 0.75, 36);
  const placed = bars.map((bar, index) => ({ ...bar, index, x: 48 + step * (index + 0.5) }));
  const known = placed.flatMap(({ value, ...bar }) => (value === null ? [] : [{ ...bar, value }]));
  const text = (value: number): string => (isPercent ? percent(value) : figure(value));
  return (
    <div className="panel plot">
      <svg viewBox="0 0 330 164" role="img" aria-label={t("Chart: {label}", { label })}>
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <line x1="48" x2="328" y1={y(value)} y2={y(value)} />
            <text x="43" y={y(value) + 4} textAnchor="end">
              {text(value)}
            </text>
          </g>
        ))}
        {isCurve ? (
          <polyline points={known.map(({ x, value }) => `${x},${y(value)}`).join(" ")} />
        ) : (
          known.map(({ name, index, x, value }) => (
            <rect key={index} x={x - width / 2} y={y(value)} width={width} height={140 - y(value)} rx={width / 6}>
              <title>{`${name}: ${text(value)}`}</title>
            </rect>
          ))
        )}
        <text x="48" y="159">
          {bars[0]?.name}
        </text>
        <text x="328" y="159" textAnchor="end">
          {bars.length > 1 && bars.at(-1)?.name}
        </text>
      </svg>
      <details>
        <summary>{t("See the numbers")}</summary>
        <table className="sheet" aria-label={label}>
          <tbody>
            {known.map(({ name, index, value }) => (
              <tr key={index}>
                <th scope="row">{name}</th>
                <td>{text(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
