import type { ReactElement } from "react";
import { useSheet } from "../../../device/useSheet";
import type { SubjectReport } from "../../../rules/practice";
import { said } from "../../../text/said";
import { count, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { levelNames } from "./levels";
import sheet from "./map.lazy.css";

type Topics = SubjectReport["topics"];

/** A square for each topic, which fills in as it is learnt. The pupil's own lead to practice. */
export function TopicMap({ topics, isOwn = false }: { topics: Topics; isOwn?: boolean }): ReactElement {
  useSheet(sheet);
  return (
    <ul className="topic-map">
      {topics.map(({ id, title, level, answers }) => {
        const words = (
          <>
            <strong>{said(title)}</strong>{" "}
            <span className="small">
              {level === "mastered" && <Icon name="star" />}
              {level === "secure" && <Icon name="tick" />} {answers === 0 ? t("Not tried yet") : levelNames[level]}
              <span className="steps" aria-hidden="true" />
            </span>
          </>
        );
        return (
          <li key={id} data-level={answers === 0 ? "untried" : level}>
            {isOwn ? <Link to={`/quiz/${id}`}>{words}</Link> : <div>{words}</div>}
          </li>
        );
      })}
    </ul>
  );
}

/** The same in small, with a line that says what it shows. */
export function SmallMap({ topics }: { topics: Topics }): ReactElement {
  useSheet(sheet);
  const secure = topics.filter(({ level }) => level === "secure" || level === "mastered").length;
  return (
    <>
      {secure > 0
        ? t("{secure} of {total} topics secure", { secure, total: topics.length })
        : count(topics.length, "topic")}
      <span className="small-map" aria-hidden="true">
        {topics.map(({ id, level, answers }) => (
          <span key={id} data-level={answers === 0 ? "untried" : level} />
        ))}
      </span>
    </>
  );
}
