import type { ReactElement, ReactNode } from "react";
import { ClassesToday } from "../../areas/school/classes/ClassesToday";
import { type Task as SetTask, useClassData } from "../../areas/school/classes/classData";
import { ChildRows } from "../../areas/school/families/ChildRows";
import type { Family } from "../../areas/school/families/Watchers";
import { account } from "../../device/account";
import { readLocal } from "../../device/localStore";
import { isCatchingUp } from "../../device/sync";
import type { Topic } from "../../rules/practice";
import type { Today } from "../../rules/study";
import { timeOfDay } from "../../text/formats";
import { said } from "../../text/said";
import { plural, t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { useCell } from "../../ui/cell";
import { Empty } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { optional } from "../../ui/optional";
import { Section } from "../../ui/Screen";
import { More } from "./More";
import { StudyList } from "./StudyList";
import { useTasks } from "./useTasks";

const MeetupsToday = optional(() => import("../../areas/community/meetups/MeetupsToday"));

interface Props {
  today: Today;
  /** What a learner who has no work at all sees in place of the list. */
  welcome: ReactNode;
}

export default function Day({ today, welcome }: Props): ReactElement {
  const learner = useCell(account);
  if (!learner) return <Work today={today} idle={welcome || <NothingDue today={today} />} work={[]} />;
  return welcome && !learner.isChild ? (
    <NewAdultsDay today={today} welcome={welcome} />
  ) : (
    <MembersDay today={today} welcome={welcome} family={[]} />
  );
}

interface WorkProps {
  today: Today;
  /** What is shown when the list is empty. */
  idle: ReactNode;
}

/** An adult with no work of their own may be here for a child. */
function NewAdultsDay(props: Props): ReactElement {
  return <MembersDay {...props} family={useClassData("GET /api/v1/family", { isKept: true }).value?.children ?? []} />;
}

function MembersDay({ today, welcome, family }: Props & { family: Family["children"] }): ReactElement {
  const work = useClassData("GET /api/v1/class-work", { query: { toDo: "1" }, isKept: true }).value?.items ?? [];
  const classes = useClassData("GET /api/v1/classes", { isKept: true }).value?.items ?? [];
  const taught = classes.filter((each) => each.isTutor);
  const onlyLooksAfter = Boolean(welcome) && taught.length + family.length > 0;
  // A pupil's set work is not on the device, so one who has done only that is no newcomer.
  const idle = (classes.length === 0 && welcome) || <NothingDue today={today} />;
  return (
    <>
      <ClassesToday taught={taught} />
      {family.length > 0 && (
        <Section title={t("Your children")}>
          <ChildRows family={family} />
        </Section>
      )}
      <Work today={today} idle={!onlyLooksAfter && idle} work={work}>
        <MeetupsToday />
      </Work>
    </>
  );
}

function Work({ today, idle, work, children }: WorkProps & { work: SetTask[]; children?: ReactNode }): ReactElement {
  const tasks = useTasks(today, work);
  return (
    <>
      {useCell(isCatchingUp) && (
        <p className="quiet-line" role="status">
          <Icon name="download" />
          {t("Still fetching your cards and answers…")}
        </p>
      )}
      {tasks.length > 0 ? <StudyList tasks={tasks} /> : idle}
      {children}
      <More today={today} />
    </>
  );
}

function NothingDue({ today: { done } }: { today: Today }): ReactElement {
  const soon = done.find((stack) => stack.backAt);
  const subject = readLocal<Topic>("subject");
  return (
    <Empty
      icon={done.length > 0 ? "tick" : "sun"}
      title={done.length > 0 ? t("All done for today") : t("Nothing is due today")}
      text={
        soon?.backAt
          ? plural(soon.later, "{n} card will be back from {time}.", "{n} cards will be back from {time}.", {
              time: timeOfDay(soon.backAt),
            })
          : t("Cards and mistakes come back here when it is time.")
      }
    >
      <ButtonLink to="/practice">{t("Practise for the 11+")}</ButtonLink>
      <ButtonLink to="/stacks">{t("See my cards")}</ButtonLink>
      {subject && (
        <ButtonLink to={`/quiz/${subject.id}`} look="main">
          {t("More {subject}|questions in a school subject", { subject: said(subject.title) })}
        </ButtonLink>
      )}
    </Empty>
  );
}
