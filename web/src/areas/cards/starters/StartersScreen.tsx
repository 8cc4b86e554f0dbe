import type { ReactElement } from "react";
import { useAnswer } from "../../../device/studyData";
import { useCourseRules } from "../../../rules/courses";
import { resource } from "../../../rules/module";
import { rich } from "../../../text/rich";
import { count, joined, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Reason } from "../../../ui/Reason";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { StackCover } from "../stacks/StackCover";
import { wayBack } from "../stacks/wayBack";
import { addStarter, fetchStarters, type Starter } from "./starters";

const useStarters = resource(fetchStarters);

function add(starter: Starter): void {
  go(`/stacks/${addStarter(starter)}`);
}

export default function StartersScreen(): ReactElement {
  const starters = useStarters();
  const { survey } = useAnswer("courseProgress", {});
  const rules = useCourseRules();
  const ranked = rules.call("rank", { items: starters, survey }).result as (Starter & { reason: string })[];
  const own = useAnswer("stacks", {});
  const unseen = <span className="unseen" />;
  return (
    <Screen title={t("Starter stacks")} back={wayBack()}>
      <p className="soft">{t("These are model-written: an AI model made them. Your copy is yours to change.")}</p>
      <ul className="gallery">
        {ranked.map((starter) => {
          const copy = own.find((stack) => stack.starter === starter.starter);
          return (
            <li key={starter.starter} className="panel pile">
              <div className="beside">
                <StackCover stack={starter} />
                <div className="grow">
                  <h2>{starter.title}</h2>
                  <p className="soft small">
                    {joined(count(Object.keys(starter.cards).length, "card"), t("Model-written"))}
                  </p>
                </div>
              </div>
              {starter.reason && <Reason text={starter.reason} />}
              <p className="grow">{starter.description}</p>
              {copy ? (
                <ButtonLink to={`/stacks/${copy.id}`} icon="tick" look="good">
                  {rich("Open <unseen>{title}</unseen>", { unseen, title: starter.title })}
                </ButtonLink>
              ) : (
                <Button icon="plus" onClick={() => add(starter)}>
                  {rich("Add <unseen>{title}</unseen>", { unseen, title: starter.title })}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Screen>
  );
}
