import { type ReactElement, useState } from "react";
import { useSheet } from "../../../device/useSheet";
import type { Statistics } from "../../../rules/insight";
import { count, plural, t } from "../../../text/words";
import { dayAfter, dayName } from "./days";
import sheet from "./statistics.lazy.css";

const halfYear = 27 * 7;
/** Any Monday, Wednesday and Friday. */
const namedRows = ["2024-01-01", "2024-01-03", "2024-01-05"];
const shades = [0, 1, 2, 3, 4];

/** A square for each day of the past year, in two halves so that they stay big enough on a phone. */
export function HeatMap({ statistics: { days, firstDay } }: { statistics: Statistics }): ReactElement {
  useSheet(sheet);
  const [chosen, setChosen] = useState(days.length - 1);
  // Shades are shared out by rank, so that one huge day does not wash out the rest.
  const ranked = days.filter(Boolean).sort((first, second) => first - second);
  const shadeOf = (answers: number): number =>
    Math.ceil(((ranked.lastIndexOf(answers) + 1) / (ranked.length || 1)) * 4);
  const squares = days.map((answers, index) => ({ answers, index, day: dayAfter(firstDay, index) }));
  const halves = [squares.slice(0, halfYear), squares.slice(halfYear)];
  const x = (index: number): number => 12 + Math.floor((index % halfYear) / 7) * 12;

  return (
    <div className="panel pile">
      <div className="heat">
        {halves.map((half) => {
          const [from, to] = [half[0]?.day ?? firstDay, half.at(-1)?.day ?? firstDay];
          const studied = half.filter(({ answers }) => answers > 0).length;
          return (
            <svg
              key={from}
              viewBox="0 0 338 100"
              role="img"
              aria-label={plural(studied, "{from} to {to}: {n} day studied", "{from} to {to}: {n} days studied", {
                from: dayName(from),
                to: dayName(to),
              })}
            >
              {namedRows.map((day, row) => (
                <text key={day} x="0" y={25 + row * 24}>
                  {dayName(day, "initial")}
                </text>
              ))}
              {half.map(({ answers, index, day }) => (
                <g key={day}>
                  {day.endsWith("-01") && x(index) < 316 && (
                    <text x={x(index)} y="10">
                      {dayName(day, "month")}
                    </text>
                  )}
                  <rect
                    x={x(index)}
                    y={16 + (index % 7) * 12}
                    width="10"
                    height="10"
                    rx="2"
                    className={`shade-${shadeOf(answers)}${index === chosen ? " chosen" : ""}`}
                    onPointerEnter={() => setChosen(index)}
                  />
                </g>
              ))}
            </svg>
          );
        })}
      </div>
      <div className="spread soft small">
        <span>
          {chosen === days.length - 1 ? t("Today") : dayName(dayAfter(firstDay, chosen))}:{" "}
          {count(days[chosen] ?? 0, "answer")}
        </span>
        <span className="heat-key" aria-hidden="true">
          {t("Less|study, in the key to a chart")}
          <svg viewBox="0 0 58 10" width="70" aria-hidden="true">
            {shades.map((shade) => (
              <rect key={shade} x={shade * 12} width="10" height="10" rx="2" className={`shade-${shade}`} />
            ))}
          </svg>
          {t("More|study, in the key to a chart")}
        </span>
      </div>
    </div>
  );
}
