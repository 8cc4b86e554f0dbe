import type { ReactElement } from "react";
import { account } from "../../device/account";
import { useCell } from "../../device/cell";
import { useAnswer } from "../../device/desk";
import { syncState } from "../../device/sync";
import type { Stack, Today } from "../../rules/study";
import { ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";
import { Meter } from "../../ui/Meter";
import { Note } from "../../ui/Note";
import { Row } from "../../ui/Row";
import { Screen, Section } from "../../ui/Screen";
import { count } from "../../ui/words";
import { StackCover } from "../stacks/StackCover";
import { WaysToAdd } from "../stacks/WaysToAdd";
import { Welcome } from "./Welcome";

export function TodayScreen(): ReactElement {
  const today = useAnswer("today", {});
  const learner = useCell(account);
  const { cursor } = useAnswer("outbox", {});
  const isFetching = useCell(syncState) === "syncing" && cursor === null;
  const date = new Date().toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  const [first, ...others] = today.due;

  if (today.stacks === 0) {
    return (
      <Screen title="Today" above={date}>
        {isFetching ? <Loading text="Fetching your work…" /> : <Welcome name={learner?.name} />}
      </Screen>
    );
  }
  return (
    <Screen title="Today" above={date}>
      {first ? <UpNext stack={first} today={today} /> : <AllDone hasStudied={today.done.length > 0} />}
      {others.length > 0 && (
        <Section title="After that">
          <ul className="rows">
            {others.map((stack) => (
              <Row
                key={stack.id}
                to={`/stacks/${stack.id}/round`}
                cover={<StackCover stack={stack} />}
                title={stack.title}
                detail={workLeft(stack)}
              />
            ))}
          </ul>
        </Section>
      )}
      {today.done.length > 0 && (
        <Section title="Done today">
          <ul className="rows">
            {today.done.map((stack) => (
              <Row
                key={stack.id}
                to={`/stacks/${stack.id}`}
                cover={<StackCover stack={stack} />}
                title={stack.title}
                detail={`${count(stack.done, "card")} passed`}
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
      <Section title="Add something">
        <WaysToAdd />
      </Section>
      {!learner && (
        <Note>
          Your work is only on this device. <Link to="/sign-up">Sign up</Link> to keep it safe and use it anywhere.
        </Note>
      )}
    </Screen>
  );
}

function workLeft(stack: Stack): string {
  return `${count(stack.left, "card")} ${stack.started ? "left" : "due"} · about ${count(stack.minutes, "minute")}`;
}

function UpNext({ stack, today }: { stack: Stack; today: Today }): ReactElement {
  return (
    <section className="panel hero pile">
      {today.due.length > 1 && (
        <p className="soft">
          {count(today.cards, "card")} in all, about {count(today.minutes, "minute")}
        </p>
      )}
      <div className="beside">
        <StackCover stack={stack} />
        <div className="grow">
          <h2>
            <bdi>{stack.title}</bdi>
          </h2>
          <p className="soft">{workLeft(stack)}</p>
        </div>
      </div>
      {stack.started && <Meter value={stack.done} max={stack.done + stack.left} label="Cards passed today" />}
      <ButtonLink to={`/stacks/${stack.id}/round`} look="main">
        {stack.started ? "Resume" : "Start"}
      </ButtonLink>
    </section>
  );
}

function AllDone({ hasStudied }: { hasStudied: boolean }): ReactElement {
  return hasStudied ? (
    <Empty icon="tick" title="All done for today" text="Well done. Your cards will come back when it is time." />
  ) : (
    <Empty icon="sun" title="Nothing is due today" text="Have a rest, or add something new to learn." />
  );
}
