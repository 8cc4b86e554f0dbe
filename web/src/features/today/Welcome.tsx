import type { ReactElement, ReactNode } from "react";
import { Link } from "../../ui/Link";
import { Cover, Row } from "../../ui/Row";

/** Today, before there is anything to study. */
export function Welcome({ name, children }: { name?: string; children: ReactNode }): ReactElement {
  return (
    <>
      <section className="panel hero pile">
        <img src="/icon.svg" alt="" width="56" height="56" />
        <h2>
          {name ? (
            <>
              Welcome, <bdi>{name}</bdi>
            </>
          ) : (
            "Welcome to Swot"
          )}
        </h2>
        <p>Learn a little each day, even with no signal. Choose a way to start.</p>
      </section>
      {children}
      <ul className="rows">
        <Row
          to="/practice"
          cover={<Cover icon="shapes" tint={3} />}
          title="Practise for the 11+"
          detail="Fresh questions and timed papers"
        />
        <Row
          to="/courses"
          cover={<Cover icon="book" tint={5} />}
          title="Take a course"
          detail="Money, time, study and cooking"
        />
        <Row
          to="/stacks/starters"
          cover={<Cover icon="star" tint={1} />}
          title="Try a starter stack"
          detail="French, science, capitals and more"
        />
        <Row
          to="/stacks/import"
          cover={<Cover icon="table" tint={2} />}
          title="Import a table or a deck"
          detail="From Anki, Quizlet, Excel or Sheets"
        />
        <Row
          to="/stacks/new"
          cover={<Cover icon="pencil" tint={4} />}
          title="Make a stack"
          detail="Write your own cards"
        />
      </ul>
      {!name && (
        <p className="soft">
          You do not need an account. If you have one, <Link to="/sign-in">sign in</Link>.
        </p>
      )}
    </>
  );
}
