import type { ReactElement } from "react";
import { useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import { type Topic, useBank } from "../../../rules/practice";
import type { ProgressReportTally as Tally } from "../../../rules/types";
import { said } from "../../../text/said";
import { count, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import sheet from "./map.lazy.css";

type Subject = Topic & { topics: Topic[] };

interface Square extends Topic {
  tally?: Tally;
  state: "untried" | "begun" | "weak" | "strong";
}

function useSquares(subject: Subject): Square[] {
  useSheet(sheet);
  const results = useAnswer("results", {});
  const { parts } = useBank().call("report", { results, choice: subject.id, papers: null }).result;
  return subject.topics.map((topic) => {
    const tally = parts.find((part) => part.id === topic.id);
    const state = !tally ? "untried" : tally.isStrong ? "strong" : tally.isWeak ? "weak" : "begun";
    return { ...topic, tally, state };
  });
}

const verdicts = {
  untried: t("Not tried yet"),
  begun: t("Just begun"),
  weak: t("Worth practising"),
  strong: t("Going well"),
};

/** A square for each topic, which fills in as it is learnt. */
export function TopicMap({ subject }: { subject: Subject }): ReactElement {
  return (
    <ul className="topic-map">
      {useSquares(subject).map(({ id, title, tally, state }) => (
        <li key={id}>
          <Link to={`/quiz/${id}`} data-state={state}>
            <strong>{said(title)}</strong>{" "}
            <span className="small">
              {state === "strong" && <Icon name="tick" />} {verdicts[state]}{" "}
              {tally && (
                <span className="block">
                  {t("{right} of {total} right", { right: tally.right, total: tally.total })}
                </span>
              )}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** The same in small, with a line that says what it shows. */
export function SmallMap({ subject }: { subject: Subject }): ReactElement {
  const squares = useSquares(subject);
  const strong = squares.filter(({ state }) => state === "strong").length;
  return (
    <>
      {strong > 0
        ? t("{strong} of {total} topics going well", { strong, total: squares.length })
        : count(squares.length, "topic")}
      <span className="small-map" aria-hidden="true">
        {squares.map(({ id, state }) => (
          <span key={id} data-state={state} />
        ))}
      </span>
    </>
  );
}
