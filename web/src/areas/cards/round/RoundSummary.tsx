import type { ReactElement } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { Round } from "../../../rules/study";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Figures } from "../../../ui/Meter";
import { Onward } from "../../../ui/Onward";
import { isRunning } from "../../../ui/run";
import { Section } from "../../../ui/Screen";
import { Ending, praiseFor } from "../../accounts/rewards/Ending";
import { CardSides } from "../sides/CardSides";
import { Backlog } from "./Backlog";
import { Later } from "./Later";

export function RoundSummary({ stack, round }: { stack: string; round: Round }): ReactElement {
  const [next] = useAnswer("today", {}).due;
  const later = (
    <>
      <Later stack={stack} pile={round} />
      <Backlog stack={stack} pile={round} />
    </>
  );
  const others = (
    <>
      {round.moreNew > 0 && (
        <Button onClick={() => act("moreNewCards", { stack })}>
          {plural(round.moreNew, "Learn {n} more new card", "Learn {n} more new cards")}
        </Button>
      )}
      <ButtonLink to={`/stacks/${stack}`}>
        {round.scheduler === "leitner" ? t("See the levels") : t("See the stack")}
      </ButtonLink>
    </>
  );
  const main =
    next && !isRunning() ? (
      <ButtonLink to={`/stacks/${next.id}/round`} look="main">
        {t("Next stack")}
      </ButtonLink>
    ) : (
      <Onward />
    );

  if (round.done + round.later === 0) {
    return (
      <div className="pile roomy">
        <Empty icon="sun" title={t("Nothing is due")} text={t("These cards will come back when it is time.")} />
        {later}
        <div className="buttons">
          {others}
          {main}
        </div>
      </div>
    );
  }
  const isBreak = round.done === 0;
  const passed = plural(round.done, "You passed {n} card in {title}.", "You passed {n} cards in {title}.", {
    title: round.title,
  });
  return (
    <Ending
      title={isBreak ? t("Take a break") : t("Round finished")}
      text={isBreak ? t("There is nothing to do just now.") : passed}
      praise={isBreak ? undefined : praiseFor(round.firstTime, round.done)}
      details={
        <>
          {!isBreak && <Tries round={round} />}
          {later}
        </>
      }
      others={others}
      main={main}
    >
      {round.tricky.length > 0 && (
        <Section title={t("Worth another look")}>
          {round.scheduler === "leitner" && <p className="soft">{t("These come back tomorrow.")}</p>}
          <ButtonLink to="/shaky">{t("Practise what is not remembered yet")}</ButtonLink>
          <ul className="rows">
            {round.tricky.map((card) => (
              <li key={card.id} className="row">
                <CardSides card={card} languages={round} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Ending>
  );
}

function Tries({ round: { done, firstTime, graduated } }: { round: Round }): ReactElement | null {
  const figures: [number, string][] = [
    [firstTime, t("right first time")],
    [done - firstTime, t("took another go")],
  ];
  if (graduated > 0) figures.push([graduated, t("graduated")]);
  return firstTime < done || graduated > 0 ? <Figures items={figures} /> : null;
}
