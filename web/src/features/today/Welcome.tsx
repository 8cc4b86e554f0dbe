import type { ReactElement, ReactNode } from "react";
import { t } from "../../text/words";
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
            t("Welcome to Swot")
          )}
        </h2>
        <p>{t("Learn a little each day, even with no signal. Choose a way to start.")}</p>
      </section>
      {children}
      <ul className="rows">
        <Row
          to="/practice"
          cover={<Cover icon="shapes" tint={3} />}
          title={t("Practise for the 11+")}
          detail={t("Fresh questions and timed papers")}
        />
        <Row
          to="/courses"
          cover={<Cover icon="book" tint={5} />}
          title={t("Take a course")}
          detail={t("Money, time, study and cooking")}
        />
        <Row
          to="/stacks/starters"
          cover={<Cover icon="star" tint={1} />}
          title={t("Try a starter stack")}
          detail={t("French, science, capitals and more")}
        />
        <Row
          to="/stacks/import"
          cover={<Cover icon="table" tint={2} />}
          title={t("Import a table or a deck")}
          detail={t("From Anki, Quizlet, Excel or Sheets")}
        />
        <Row
          to="/stacks/new"
          cover={<Cover icon="pencil" tint={4} />}
          title={t("Make a stack")}
          detail={t("Write your own cards")}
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
