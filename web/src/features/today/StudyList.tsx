import type { ReactElement } from "react";
import { useCell } from "../../device/cell";
import { useAnswer } from "../../device/desk";
import { isCatchingUp } from "../../device/sync";
import type { Stack, Today } from "../../rules/study";
import { timeOfDay } from "../../text/formats";
import { inDays } from "../../text/spans";
import { count, t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { Meter } from "../../ui/Meter";
import { Cover, Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { StackCover } from "../stacks/StackCover";

interface Task {
  to: string;
  cover: ReactElement;
  title: string;
  detail: string;
  /** How far it has got, if it has been begun. */
  begun?: { value: number; max: number };
}

function taskFor(stack: Stack): Task {
  const exam = stack.examIn === null ? "" : ` · exam ${inDays(stack.examIn)}`;
  return {
    to: `/stacks/${stack.id}/round`,
    cover: <StackCover stack={stack} />,
    title: stack.title,
    detail: `${count(stack.left, "card")} ${stack.started ? "left" : "due"} · about ${count(stack.minutes, "minute")}${exam}`,
    begun: stack.started ? { value: stack.done, max: stack.done + stack.left } : undefined,
  };
}

/** The one short list: a paper that is open, cards that are due, and mistakes to retry. */
export function StudyList({ today }: { today: Today }): ReactElement {
  const mistakes = useAnswer("mistakes", {});
  const attempt = useAnswer("kept", { name: "attempt" }) as { title: string; given: unknown[] } | null;
  const tasks = today.due.map(taskFor);
  if (mistakes.due > 0) {
    const detail = `${count(mistakes.due, "question")} · about ${count(mistakes.minutes, "minute")}`;
    tasks.push({ to: "/mistakes", cover: <Cover icon="undo" tint={3} />, title: t("Mistakes to retry"), detail });
  }
  const total = tasks.length > 1 && `About ${count(today.minutes + mistakes.minutes, "minute")} in all today`;
  if (attempt) {
    const begun = { value: attempt.given.filter((given) => given !== null).length, max: attempt.given.length };
    tasks.unshift({
      to: "/attempt",
      cover: <Cover icon="clock" tint={0} />,
      title: attempt.title,
      detail: t("Not handed in yet"),
      begun,
    });
  }
  const [first, ...others] = tasks;

  return (
    <>
      {useCell(isCatchingUp) && (
        <p className="quiet-line" role="status">
          <Icon name="download" />
          {t("Still fetching your cards and answers…")}
        </p>
      )}
      {first ? (
        <section className="panel hero pile">
          {total && <p className="soft">{total}</p>}
          <div className="beside">
            {first.cover}
            <div className="grow">
              <h2>
                <bdi>{first.title}</bdi>
              </h2>
              <p className="soft">{first.detail}</p>
            </div>
          </div>
          {first.begun && <Meter {...first.begun} label={t("Done so far")} />}
          <ButtonLink to={first.to} look="main">
            {first.begun ? t("Resume") : t("Start")}
          </ButtonLink>
        </section>
      ) : (
        <Empty
          icon={today.done.length > 0 ? "tick" : "sun"}
          title={today.done.length > 0 ? t("All done for today") : t("Nothing is due today")}
          text={t("Cards and mistakes come back here when it is time.")}
        >
          <ButtonLink to="/practice">{t("Practise for the 11+")}</ButtonLink>
        </Empty>
      )}
      {others.length > 0 && (
        <Section title={t("After that")}>
          <ul className="rows">
            {others.map((task) => (
              <Row key={task.to} {...task} />
            ))}
          </ul>
        </Section>
      )}
      {today.done.length > 0 && (
        <Section title={t("Done today")}>
          <ul className="rows">
            {today.done.map((stack) => (
              <Row
                key={stack.id}
                {...taskFor(stack)}
                to={`/stacks/${stack.id}`}
                detail={
                  stack.backAt
                    ? `${count(stack.later, "card")} back from ${timeOfDay(stack.backAt)}`
                    : `${count(stack.done, "card")} passed`
                }
                end={
                  <span className="good-text">
                    <Icon name="tick" />
                  </span>
                }
              />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
