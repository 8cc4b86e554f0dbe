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
import { CardSides } from "../sides/CardSides";
import { Later } from "./Later";

export function RoundSummary({ stack, round }: { stack: string; round: Round }): ReactElement {
  const [next] = useAnswer("today", {}).due;
  const figures: [number, string][] = [
    [round.firstTime, t("right first time")],
    [round.done - round.firstTime, t("took another go")],
  ];
  if (round.graduated > 0) figures.push([round.graduated, t("graduated")]);
  return (
    <div className="pile roomy">
      {round.done > 0 ? (
        <>
          <Empty
            icon="star"
            title={t("Round finished")}
            text={plural(round.done, "You passed {n} card in {title}.", "You passed {n} cards in {title}.", {
              title: round.title,
            })}
          />
          <Figures items={figures} />
        </>
      ) : round.backAt ? (
        <Empty icon="clock" title={t("Take a break")} text={t("There is nothing to do just now.")} />
      ) : (
        <Empty icon="sun" title={t("Nothing is due")} text={t("These cards will come back when it is time.")} />
      )}
      <Later stack={stack} pile={round} />
      <div className="buttons">
        {round.moreNew > 0 && (
          <Button onClick={() => act("moreNewCards", { stack })}>
            {plural(round.moreNew, "Learn {n} more new card", "Learn {n} more new cards")}
          </Button>
        )}
        <ButtonLink to={`/stacks/${stack}`}>
          {round.scheduler === "leitner" ? t("See the levels") : t("See the stack")}
        </ButtonLink>
        {next && !isRunning() ? (
          <ButtonLink to={`/stacks/${next.id}/round`} look="main">
            {t("Next stack")}
          </ButtonLink>
        ) : (
          <Onward />
        )}
      </div>
      {round.tricky.length > 0 && (
        <Section title={t("Worth another look")}>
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
    </div>
  );
}
