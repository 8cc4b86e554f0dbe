import type { ReactElement, ReactNode } from "react";
import { addStarter, fetchStarters } from "../../areas/cards/starters/starters";
import type { Account } from "../../device/account";
import { rich } from "../../text/rich";
import { t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Cover, Row } from "../../ui/Row";
import { go } from "../../ui/router";
import { attemptAsync } from "../../ui/Toast";

async function tryCards(): Promise<void> {
  const starter = (await fetchStarters()).find((each) => each.starter === "capitals");
  if (starter) go(`/stacks/${addStarter(starter)}/round`);
}

/** Today, before there is anything to study. */
export function Welcome({ learner, children }: { learner: Account | null; children: ReactNode }): ReactElement {
  const name = learner?.name;
  return (
    <>
      <section className="panel hero pile">
        <img src="/icon.svg" alt="" width="56" height="56" />
        <h2>{name ? rich("Welcome, {name}", { name }) : t("Welcome to Swot")}</h2>
        <p>{t("Learn a little each day, even with no signal.")}</p>
        <div className="buttons">
          <ButtonLink to="/quiz/maths" look="main">
            {t("Try a question")}
          </ButtonLink>
          <Button onClick={() => attemptAsync(tryCards)}>{t("Try flashcards")}</Button>
        </div>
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
          title={t("Choose a starter stack")}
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
        {!learner?.isChild && (
          <Row
            to="/classes/new"
            cover={<Cover icon="school" tint={1} />}
            title={t("Start a class")}
            detail={t("For tutors. Pupils need no email address.")}
          />
        )}
        {learner && !learner.isChild && (
          <Row
            to="/family"
            cover={<Cover icon="home" tint={0} />}
            title={t("Help your child")}
            detail={t("Make their account, and see how they are doing")}
          />
        )}
      </ul>
      {!name && (
        <p className="soft">
          {rich("You do not need an account. If you have one, <link>sign in</link>.", { link: <Link to="/sign-in" /> })}
        </p>
      )}
    </>
  );
}
