import type { ReactElement } from "react";
import type { DayMark, Rewards } from "../../../rules/rewards";
import { dated } from "../../../text/formats";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";

interface Props {
  rewards: Rewards;
  /** How many to show, ending with this one. */
  weeks?: number;
}

/** A mark for each day, lit if it was studied on. */
export function Week({ rewards: { days, today }, weeks = 1 }: Props): ReactElement {
  const name = (day: string, options: Intl.DateTimeFormatOptions): string =>
    dated(day, { ...options, timeZone: "UTC" });

  function described({ day, isStudied }: DayMark): string {
    const when = name(day, weeks > 1 ? { weekday: "long", day: "numeric", month: "long" } : { weekday: "long" });
    if (isStudied) return t("{day}: studied", { day: when });
    return day < today ? t("{day}: a day off", { day: when }) : t("{day}: still to come", { day: when });
  }

  return (
    <ol className="week" aria-label={weeks > 1 ? t("The last four weeks") : t("Days of this week")}>
      {days.slice(-7 * weeks).map((mark, place) => (
        <li key={mark.day} aria-current={mark.day === today ? "date" : undefined}>
          {place < 7 && <span aria-hidden="true">{name(mark.day, { weekday: "narrow" })}</span>}
          <span
            role="img"
            aria-label={described(mark)}
            className="day-mark"
            data-state={mark.isStudied ? "lit" : mark.day < today ? "off" : "ahead"}
          >
            {mark.isStudied && <Icon name="tick" />}
          </span>
        </li>
      ))}
    </ol>
  );
}
