import { type ComponentType, type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { Stack } from "../../../rules/study";
import { listed, percent } from "../../../text/formats";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink, IconLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Note } from "../../../ui/Note";
import { optional } from "../../../ui/optional";
import { Cover, Row } from "../../../ui/Row";
import { go } from "../../../ui/router";
import { Screen, Section } from "../../../ui/Screen";
import { AddCardDialog } from "../editor/CardDialogs";
import { Later } from "../round/Later";
import { Labels } from "../stacks/Labels";
import { Levels } from "../stacks/Levels";
import { examTitle } from "../stacks/standing";
import { wayBack } from "../stacks/wayBack";
import { CardList } from "./CardList";

const StackExport = optional(() => import("../transfers/StackExport"));
const StackModes = optional(() => import("../modes/StackModes"));

interface Props {
  id: string;
  /** Says who else can see the stack. */
  Sharing: ComponentType<{ stack: Stack }>;
}

export default function StackScreen({ id, Sharing }: Props): ReactElement {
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
      back={wayBack()}
      tools={<IconLink to={`/stacks/${id}/edit`} icon="pencil" label={t("Edit stack")} />}
    >
      <About stack={stack} />
      <Sharing stack={stack} />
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
          detail={plural(stack.levelsDue.length, "Level {levels} today", "Levels {levels} today", {
            levels: listed(stack.levelsDue),
          })}
        />
      )}
      <Row
        to={`${here}/plan`}
        cover={<Cover icon="sliders" />}
        title={t("When cards come back")}
        detail={
          isBox ? t("Leitner box") : t("Smart timing, to remember {share}", { share: percent(stack.plan.retention) })
        }
      />
      <Row to={`${here}/exam`} cover={<Cover icon="flag" />} title={examTitle(stack)} />
      <Row to={`${here}/statistics`} cover={<Cover icon="chart" />} title={t("Statistics")} />
    </ul>
  );
}

function About({ stack }: { stack: Stack }): ReactElement | null {
  const labels =
    stack.starter && !/^(course\/|recovered$)/.test(stack.starter) ? [t("Model-written"), ...stack.tags] : stack.tags;
  if (!stack.description && labels.length === 0) return null;
  return (
    <div className="pile">
      {stack.description && (
        <p className="soft typed" dir="auto">
          {stack.description}
        </p>
      )}
      <Labels labels={labels} />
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
        {stack.started
          ? plural(stack.left, "Resume: {n} card left", "Resume: {n} cards left")
          : plural(stack.left, "Study {n} card", "Study {n} cards")}
      </ButtonLink>
    );
  }
  return (
    <div className="pile">
      {!stack.backAt && (
        <Note tone="good">{stack.done > 0 ? t("Done for today. Well done.") : t("Nothing is due today.")}</Note>
      )}
      <Later stack={stack.id} pile={stack} />
      {stack.moreNew > 0 && (
        <Button onClick={learnMore}>
          {plural(stack.moreNew, "Learn {n} more new card", "Learn {n} more new cards")}
        </Button>
      )}
    </div>
  );
}
