import { type ReactElement, useEffect } from "react";
import { readNote } from "../../device/notes";
import { count, t } from "../../text/words";
import { Link } from "../../ui/Link";
import { Cover, Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { type Task, useClassData } from "./classData";
import { TaskRow } from "./TaskRow";
import { isLiveNow } from "./wording";
import { sendAll } from "./work/unsent";

const mostShown = 5;

/** A quiz or a clock that is running comes first, then what is due soonest, and then what is overdue. */
function urgency({ assignment, state }: Task): number {
  if (isLiveNow(assignment)) return 0;
  if (assignment.kind === "paper" && state === "started") return 1;
  const dueAt = Date.parse(assignment.dueAt ?? "") || Date.now() + 7 * 86_400_000;
  return dueAt > Date.now() ? dueAt : Number.MAX_SAFE_INTEGER - dueAt;
}

export default function ClassesToday(): ReactElement | null {
  const tasks = useClassData("GET /api/v1/class-work", { query: { toDo: "1" }, isKept: true }).value?.items ?? [];
  const taught =
    useClassData("GET /api/v1/classes", { isKept: true }).value?.items.filter((each) => each.isTutor) ?? [];
  const code = readNote<string>("classCode");
  useEffect(sendAll, []);
  if (tasks.length === 0 && taught.length === 0 && !code) return null;
  const isCut = tasks.length > mostShown || taught.length > mostShown;
  return (
    <Section
      title={tasks.length > 0 ? t("From your tutor") : t("Your classes")}
      tools={isCut && <Link to="/classes">{t("See all")}</Link>}
    >
      <ul className="rows">
        {code && (
          <Row to={`/classes/join/${code}`} cover={<Cover icon="school" tint={1} />} title={t("Join your class")} />
        )}
        {[...tasks]
          .sort((one, other) => urgency(one) - urgency(other))
          .slice(0, mostShown)
          .map((task) => (
            <TaskRow key={task.assignment.id} task={task} namesClass />
          ))}
        {taught.slice(0, mostShown).map(({ id, name, pupilCount }) => (
          <Row
            key={id}
            to={`/classes/${id}`}
            cover={<Cover icon="school" tint={1} />}
            title={name}
            detail={count(pupilCount ?? 0, "pupil")}
          />
        ))}
      </ul>
    </Section>
  );
}
