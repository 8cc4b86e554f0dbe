import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { CatchUpChoice } from "../../../rules/types";
import { figure } from "../../../text/formats";
import { span } from "../../../text/spans";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Form } from "../../../ui/Form";
import { Figures } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { Picks } from "../../../ui/Picks";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { wayBack } from "../stacks/wayBack";

function lengthOf({ days }: CatchUpChoice): string {
  return days === 1 ? t("All today") : span(days * 86_400);
}

/** Shares a branch's overdue cards between the coming days. */
export default function CatchUpScreen({ id }: { id: string }): ReactElement {
  const stack = useAnswer("stack", { stack: id });
  const choices = useAnswer("catchUpChoices", { stack: id });
  const [days, setDays] = useState(7);
  const chosen = choices.find((choice) => choice.days === days);

  function save(length: number | null, news: string): void {
    const { plan } = stack;
    act("catchUp", { stack: id, days: length });
    go(`/stacks/${id}`, { replace: true });
    toast(news, () => act("editStack", { stack: id, fields: { plan } }));
  }

  return (
    <Screen title={t("Catch up")} back={wayBack(stack)}>
      {chosen ? (
        <Form
          action={stack.catchUpDays ? t("Change the plan") : t("Start catching up")}
          others={
            stack.catchUpDays && (
              <Button onClick={() => save(null, t("The plan to catch up has ended."))}>{t("End the plan")}</Button>
            )
          }
          onSubmit={() => save(days, t("Your work is planned."))}
        >
          {stack.catchUpDays && (
            <Note>{plural(stack.catchUpDays, "Your plan has {n} day to go.", "Your plan has {n} days to go.")}</Note>
          )}
          <p>
            {t(
              "Breaks happen. Swot shares the overdue cards between the days that you choose, starting with those you are likeliest to have forgotten. New cards wait until you have caught up.",
            )}
          </p>
          <Picks
            label={t("How long would you like to take?")}
            isSingle
            options={choices.map((choice) => [String(choice.days), lengthOf(choice)])}
            value={[String(days)]}
            onChange={([length]) => setDays(Number(length))}
          />
          <div role="status">
            <Figures
              items={[
                [figure(chosen.cards), plural(chosen.cards, "card today|under a number", "cards today")],
                [figure(chosen.minutes), plural(chosen.minutes, "minute today|under a number", "minutes today")],
              ]}
            />
          </div>
          <p className="soft">{t("Each day also has its own cards. The plan adjusts if you miss a day.")}</p>
        </Form>
      ) : (
        <Empty icon="tick" title={t("Nothing to catch up on")} text={t("If cards pile up, you can make a plan here.")}>
          <ButtonLink to={`/stacks/${id}`}>{t("See the stack")}</ButtonLink>
        </Empty>
      )}
    </Screen>
  );
}
