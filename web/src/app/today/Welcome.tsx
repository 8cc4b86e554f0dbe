import type { ReactElement, ReactNode } from "react";
import { addStarter, fetchStarters } from "../../areas/cards/starters/starters";
import type { Account } from "../../device/account";
import { Logo } from "../../device/Logo";
import { siteName } from "../../device/site";
import { readyToStudy, useAnswerUnlessBlank } from "../../device/studyData";
import { rich } from "../../text/rich";
import { t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { useCell } from "../../ui/cell";
import type { IconName } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { optional } from "../../ui/optional";
import { Cover } from "../../ui/Row";
import { go } from "../../ui/router";
import { attemptAsync } from "../../ui/Toast";

const FirstStep = optional(() => import("../welcome/FirstStep"));

type Way = [to: string, icon: IconName, title: string, detail: string];

const practice: Way = ["/practice", "shapes", t("Practise for the 11+"), t("Fresh questions and timed papers")];
const others: Way[] = [
  ["/stacks/starters", "star", t("Choose a starter stack"), t("French, science, capitals and more")],
  ["/stacks/import", "table", t("Import a table or a deck"), t("From Anki, Quizlet, Excel or Sheets")],
  ["/stacks/new", "pencil", t("Make a stack"), t("Write your own cards")],
  ["/courses", "book", t("Take a course"), t("Money, time, study and cooking")],
];
const teaching: Way = ["/classes/new", "school", t("Start a class"), t("For tutors. Pupils need no email address.")];
const helping: Way = ["/family", "home", t("Help your child"), t("Make their account, and see how they are doing")];

async function tryCards(): Promise<void> {
  const [starters] = await Promise.all([fetchStarters(), readyToStudy()]);
  const starter = starters.find((each) => each.starter === "capitals");
  if (starter) go(`/stacks/${addStarter(starter)}/round`);
}

/** Today, before there is anything to study. `children` suggests a course, unless the welcome itself does. */
export function Welcome({ learner, children }: { learner: Account | null; children?: ReactNode }): ReactElement {
  const site = useCell(siteName);
  const { survey, leads } = useAnswerUnlessBlank("courseProgress", {}) ?? {};
  const ways = !leads || leads === "practice" ? [practice, ...others] : [...others, practice];
  if (!learner?.isChild) ways.push(teaching, ...(learner ? [helping] : []));
  return (
    <>
      <section className="panel hero pile">
        <div className="beside">
          <Logo size={56} />
          <div className="grow">
            <h2>
              {learner
                ? rich("Welcome, {name}", { name: learner.name })
                : site
                  ? rich("Welcome to {site}", { site })
                  : t("Welcome to Swot")}
            </h2>
            <p>{leads ? t("Here is a good place to start.") : t("Learn a little each day, even with no signal.")}</p>
          </div>
        </div>
        {survey && leads ? (
          <FirstStep survey={survey} />
        ) : (
          <>
            <ButtonLink to="/survey" look="main">
              {t("Find what suits me")}
            </ButtonLink>
            <p className="small">{t("Or dip in, with capital cities or 11+ maths:")}</p>
            <div className="buttons">
              <Button onClick={() => attemptAsync(tryCards)}>{t("Try flashcards")}</Button>
              <ButtonLink to="/quiz/maths">{t("Try a question")}</ButtonLink>
            </div>
          </>
        )}
      </section>
      {leads !== "courses" && children}
      <div className="tiles wide">
        {ways.map(([to, icon, title, detail], index) => (
          <Link key={to} to={to}>
            <Cover icon={icon} tint={(index + 3) % 6} />
            {title} <span className="soft small">{detail}</span>
          </Link>
        ))}
      </div>
      {!learner && (
        <p className="soft">
          {rich("You do not need an account. If you have one, <link>sign in</link>.", { link: <Link to="/sign-in" /> })}
        </p>
      )}
    </>
  );
}
