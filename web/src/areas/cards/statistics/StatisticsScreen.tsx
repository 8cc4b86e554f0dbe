import { type ReactElement, useMemo } from "react";
import { ask, useAnswer } from "../../../device/studyData";
import { isCatchingUp } from "../../../device/sync";
import type { Statistics } from "../../../rules/insight";
import { figure, percent } from "../../../text/formats";
import { plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Empty } from "../../../ui/Empty";
import { Loading } from "../../../ui/Loading";
import { Figures } from "../../../ui/Meter";
import { Cover, Row } from "../../../ui/Row";
import { Screen, Section } from "../../../ui/Screen";
import { drillAddress } from "../round/drills";
import { wayBack } from "../stacks/wayBack";
import { Bars, byDay } from "./Bars";
import { dayName } from "./days";
import { HeatMap } from "./HeatMap";
import { useInsight } from "./useInsight";

/** One stack's statistics, or those of all. */
export default function StatisticsScreen({ stack }: { stack?: string }): ReactElement {
  const back = wayBack(stack ? ask("stack", { stack }) : null);
  return (
    <Screen isWide title={t("Statistics")} back={back}>
      {useCell(isCatchingUp) ? <Loading text={t("Fetching your answers…")} /> : <Everything stack={stack} />}
    </Screen>
  );
}

function Everything({ stack }: { stack?: string }): ReactElement {
  const insight = useInsight();
  const { cursor } = useAnswer("outbox", {});
  // A new cursor means that another device has studied.
  const statistics = useMemo(() => insight("statistics", stack), [insight, stack, cursor]);
  const { answers, daysStudied, recent, forecast, today } = statistics;
  if (answers === 0) {
    return (
      <Empty icon="chart" title={t("No answers yet")} text={t("Study some cards, and see here how much you remember.")}>
        <ButtonLink to={stack ? `/stacks/${stack}/round` : "/"} look="main">
          {t("Start studying")}
        </ButtonLink>
      </Empty>
    );
  }
  const week = forecast.slice(0, 7).reduce((sum, cards) => sum + cards, 0);
  return (
    <>
      <Figures
        items={[
          [figure(answers), plural(answers, "answer|under a number", "answers")],
          [figure(daysStudied), plural(daysStudied, "day in the past year|under a number", "days in the past year")],
          [
            figure(statistics.started),
            plural(statistics.cards, "of {n} card begun|under a number", "of {n} cards begun"),
          ],
        ]}
      />
      <div className="panes">
        <div>
          <Section title={t("Days studied")}>
            <HeatMap statistics={statistics} />
          </Section>
          <Section title={t("How much you remember")}>
            <p className="soft">
              {recent.percent === null
                ? t("No card has come back after a night’s sleep in the last 30 days.")
                : plural(
                    recent.total,
                    "In the last 30 days you remembered {share} of {n} review.",
                    "In the last 30 days you remembered {share} of {n} reviews.",
                    { share: percent(recent.percent) },
                  )}
            </p>
            <Retention months={statistics.months} />
          </Section>
        </div>
        <div>
          <Section title={t("Coming up")}>
            <p className="soft">
              {plural(
                week,
                "{n} card due in the next seven days, not counting new ones.",
                "{n} cards due in the next seven days, not counting new ones.",
              )}
            </p>
            <Bars label={t("Cards due each day")} bars={byDay(today, forecast)} />
          </Section>
          <WeakTags tags={statistics.weakTags} stack={stack} />
          <ul className="rows">
            <Row
              to="/shaky"
              cover={<Cover icon="undo" />}
              title={t("Not remembered yet")}
              detail={t("The cards you missed last time")}
            />
            <Row
              to="/fit"
              cover={<Cover icon="person" />}
              title={t("Fit to my memory")}
              detail={t("Tune smart timing to your answers")}
            />
          </ul>
        </div>
      </div>
    </>
  );
}

function Retention({ months }: Pick<Statistics, "months">): ReactElement | null {
  if (months.every(({ percent }) => percent === null)) return null;
  const bars = months.map(({ month, percent }) => ({ name: dayName(month, "monthAndYear"), value: percent }));
  return <Bars label={t("Remembered each month")} bars={bars} isPercent />;
}

function WeakTags({ tags, stack }: { tags: Statistics["weakTags"]; stack?: string }): ReactElement {
  return (
    <Section title={t("Weak tags")}>
      {tags.length === 0 ? (
        <p className="soft">{t("None. A tag shows here when its cards are missed more than your others.")}</p>
      ) : (
        <ul className="rows" aria-label={t("Weak tags")}>
          {tags.map(({ tag, percent: share, total }) => (
            <Row
              key={tag}
              to={drillAddress(tag, stack)}
              cover={<Cover icon="tag" tint={3} />}
              title={tag}
              detail={plural(total, "{share} of {n} review", "{share} of {n} reviews", { share: percent(share ?? 0) })}
              end={<span className="chip">{t("Practise")}</span>}
            />
          ))}
        </ul>
      )}
    </Section>
  );
}
