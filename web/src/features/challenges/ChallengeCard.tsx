import type { ReactElement, ReactNode } from "react";
import type { IconName } from "../../ui/Icon";
import { Meter } from "../../ui/Meter";
import { Cover } from "../../ui/Row";
import type { Reply } from "../friends/remote";
import "./challenges.css";
import { count, t } from "../../text/words";

export type Challenge = Reply<"GET /api/v1/challenges">["challenges"][number];
export type Measure = Challenge["terms"]["measure"];

const icons: Partial<Record<Measure, IconName>> = {
  cards: "cards",
  points: "star",
  questions: "sums",
  friends: "people",
  lessons: "book",
  courses: "castle",
};

export function MeasureCover({ measure }: { measure: Measure }): ReactElement {
  return <Cover icon={icons[measure] ?? "flag"} tint={Math.max(0, Object.keys(icons).indexOf(measure))} />;
}

interface Props {
  challenge: Challenge;
  /** A small button beside the title. */
  tool?: ReactNode;
  children?: ReactNode;
}

export function ChallengeCard({ challenge, tool, children }: Props): ReactElement {
  const { terms, partner, state, paid } = challenge;
  return (
    <li className="panel pile challenge">
      <div className="pictured">
        <MeasureCover measure={terms.measure} />
        <div className="grow">
          <h3>{terms.title}</h3>
          <p className="soft small">
            {partner && (
              <>
                {terms.mode === "together" ? t("Together with") : t("A race with")} <bdi>{partner.name}</bdi> ·{" "}
              </>
            )}
            {state === "finished" ? `You got ${count(paid ?? 0, "point")}` : `Worth ${count(terms.prize, "point")}`}
          </p>
        </div>
        {tool}
      </div>
      {state === "open" && <Bars challenge={challenge} />}
      {children}
    </li>
  );
}

function Bars({ challenge: { terms, partner, mine, theirs, progress } }: { challenge: Challenge }): ReactElement {
  function bar(who: string, value: number, caption?: ReactNode): ReactElement {
    return (
      <div className="challenge-bar small">
        {caption && <span className="soft">{caption}</span>}
        <Meter value={value} max={terms.goal} label={`${terms.title}: ${who}`} />
        <strong>
          {value} of {terms.goal}
        </strong>
      </div>
    );
  }
  if (!partner) return bar("you", progress);
  const name = <bdi>{partner.name}</bdi>;
  if (terms.mode === "together") {
    return bar(
      "both of you",
      progress,
      <>
        You: {mine} · {name}: {theirs}
      </>,
    );
  }
  return (
    <>
      {bar("you", progress, t("You"))}
      {bar(partner.name, theirs, name)}
    </>
  );
}
