import type { ReactElement } from "react";
import type { Stack } from "../../../rules/study";
import { span } from "../../../text/spans";
import { plural, t } from "../../../text/words";
import { SelectField, Tick } from "../../../ui/Field";
import type { Settings } from "./useSettings";

const noLongestWait = 36_500;
const longestWaits = [7, 14, 30, 90, 180, 365, 730, 1825, noLongestWait];
const leechLimits = [0, 4, 6, 8, 12, 16];

/** The usual numbers, and among them the one that is in use, which an import may have chosen. */
function offered(usual: number[], value: number, name: (each: number) => string): [string, string][] {
  return [...new Set([...usual, value])]
    .sort((first, second) => first - second)
    .map((each) => [String(each), name(each)]);
}

type Switch = "partsSiblings" | "spreadsLoad" | "countsNew" | "mixesStacks" | "suspendsLeeches";

/** The settings that most learners never need. */
export function MoreSettings({ stack, settings }: { stack: Stack; settings: Settings }): ReactElement {
  const { values, change, shown } = settings;
  const isSmart = values.scheduler === "fsrs";
  const tick = (setting: Switch, label: string, hint?: string): ReactElement =>
    shown(
      setting,
      <Tick label={label} hint={hint} value={values[setting]} onChange={(isOn) => change({ [setting]: isOn })} />,
    );

  return (
    <details>
      <summary>{t("More settings")}</summary>
      <div className="pile roomy">
        {tick(
          "partsSiblings",
          t("Keep a note’s cards on different days"),
          t("So that one side of a two-way card, or one gap, does not give away the next."),
        )}
        {isSmart &&
          tick(
            "spreadsLoad",
            t("Even out the days"),
            t("A card may come back a little early or late, on a lighter day."),
          )}
        {isSmart &&
          tick(
            "countsNew",
            t("Count new cards as reviews"),
            t("On a day with many reviews, there are fewer new cards."),
          )}
        {stack.inside > 0 &&
          tick(
            "mixesStacks",
            t("Mix new cards from the stacks inside"),
            t("Otherwise you meet one stack’s cards before the next one’s."),
          )}
        {isSmart &&
          shown(
            "longestWait",
            <SelectField
              label={t("Longest wait")}
              hint={t("However well you know a card, it comes back within this time.")}
              options={offered(longestWaits, values.longestWait, (days) =>
                days === noLongestWait ? t("No limit") : span(days * 86_400),
              )}
              value={String(values.longestWait)}
              onChange={(days) => change({ longestWait: Number(days) })}
            />,
          )}
        {shown(
          "leechAfter",
          <SelectField
            label={t("Point out a card that will not stick")}
            hint={t("Such a card is called a leech.")}
            options={offered(leechLimits, values.leechAfter, (times) =>
              times === 0 ? t("Never") : plural(times, "When forgotten {n} time", "When forgotten {n} times"),
            )}
            value={String(values.leechAfter)}
            onChange={(times) => change({ leechAfter: Number(times) })}
          />,
        )}
        {values.leechAfter > 0 && tick("suspendsLeeches", t("Suspend such a card too"))}
      </div>
    </details>
  );
}
