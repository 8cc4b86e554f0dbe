import { type ReactElement, useState } from "react";
import { optional } from "../../app/optional";
import { go } from "../../app/router";
import { act, useAnswer } from "../../device/desk";
import type { Stack } from "../../rules/study";
import { listed } from "../../text/formats";
import { inDays } from "../../text/spans";
import { count, t } from "../../text/words";
import { Button, ButtonLink, IconLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Note } from "../../ui/Note";
import { Cover, Row } from "../../ui/Row";
import { Screen, Section } from "../../ui/Screen";
import { AddCardDialog } from "../cards/CardDialogs";
import { CardList } from "../cards/CardList";
import { Later } from "../round/Later";
import { Levels } from "./Levels";

const StackExport = optional(() => import("../transfers/StackExport"));
const StackModes = optional(() => import("../modes/StackModes"));
const StackSharing = optional(() => import("../library/StackSharing"));

export default function StackScreen({ id }: { id: string }): ReactElement {
  const stack = useAnswer("stack", { stack: id });
  const [bar, setBar] = useState<number | null>(null);
  const [isAdding, setAdding] = useState(false);
  const isBox = stack.plan.scheduler === "leitner";
  const waysToAdd = !stack.follows && (
    <>
      <Button icon="plus" look={stack.cards === 0 ? "main" : "plain"} onClick={() => setAdding(true)}>
        {t("Add a card")}
      </Button>
      <ButtonLink icon="table" to={`/stacks/${id}/import`}>
        {t("Import")}
      </ButtonLink>
    </>
  );

  return (
    <Screen
      title={stack.title}
      back={{ to: "/stacks", label: t("Learn") }}
      tools={<IconLink to={`/stacks/${id}/edit`} icon="pencil" label={t("Edit stack")} />}
    >
      <About stack={stack} />
      <StackSharing stack={stack} />
      {stack.cards === 0 ? (
        <Empty
          icon="cards"
          title={t("No cards yet")}
          text={
            stack.follows ? t("Its author has not added any.") : t("Write them one by one, or paste a whole table.")
          }
        >
          {waysToAdd}
        </Empty>
      ) : (
        <>
          <StudyButton stack={stack} />
          <StackModes stack={stack} />
          <Section title={isBox ? t("Levels") : t("Memory")}>
            <Levels stack={stack} chosen={bar} onChoose={setBar} />
            <PlanRows stack={stack} />
          </Section>
          <StackExport stack={stack} />
          <CardList stack={stack} bar={bar} onShowAll={() => setBar(null)}>
            {waysToAdd && <div className="buttons">{waysToAdd}</div>}
          </CardList>
        </>
      )}
      {isAdding && <AddCardDialog stack={id} languages={stack} onClose={() => setAdding(false)} />}
    </Screen>
  );
}

function PlanRows({ stack }: { stack: Stack }): ReactElement {
  const here = `/stacks/${stack.id}`;
  const isBox = stack.plan.scheduler === "leitner";
  return (
    <ul className="rows">
      {isBox && (
        <Row
          to={`${here}/calendar`}
          cover={<Cover icon="calendar" />}
          title={t("Day {day} of 64", { day: stack.day })}
          detail={`${stack.levelsDue.length > 1 ? "Levels" : "Level"} ${listed(stack.levelsDue)} today`}
        />
      )}
      <Row
        to={`${here}/plan`}
        cover={<Cover icon="sliders" />}
        title={t("When cards come back")}
        detail={
          isBox ? t("Leitner box") : t("Smart timing, to remember {retention}%", { retention: stack.plan.retention })
        }
      />
      <Row
        to={`${here}/exam`}
        cover={<Cover icon="flag" />}
        title={stack.examIn === null ? t("Plan for an exam") : `Exam ${inDays(stack.examIn)}`}
      />
      <Row to={`${here}/statistics`} cover={<Cover icon="chart" />} title={t("Statistics")} />
    </ul>
  );
}

function About({ stack }: { stack: Stack }): ReactElement | null {
  const labels = stack.starter && !stack.starter.startsWith("course/") ? ["Model-written", ...stack.tags] : stack.tags;
  if (!stack.description && labels.length === 0) return null;
  return (
    <div className="pile">
      {stack.description && (
        <p className="soft typed" dir="auto">
          {stack.description}
        </p>
      )}
      {labels.length > 0 && (
        <ul className="chips" aria-label={t("Tags")}>
          {labels.map((label) => (
            <li key={label} className="chip" dir="auto">
              {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function StudyButton({ stack }: { stack: Stack }): ReactElement {
  const round = `/stacks/${stack.id}/round`;
  function learnMore(): void {
    act("moreNewCards", { stack: stack.id });
    go(round);
  }
  if (stack.left > 0) {
    return (
      <ButtonLink to={round} look="main">
        {stack.started ? `Resume: ${count(stack.left, "card")} left` : `Study ${count(stack.left, "card")}`}
      </ButtonLink>
    );
  }
  return (
    <div className="pile">
      {!stack.backAt && (
        <Note tone="good">{stack.done > 0 ? t("Done for today. Well done.") : t("Nothing is due today.")}</Note>
      )}
      <Later stack={stack.id} pile={stack} />
      {stack.moreNew > 0 && <Button onClick={learnMore}>Learn {count(stack.moreNew, "more new card")}</Button>}
    </div>
  );
}
