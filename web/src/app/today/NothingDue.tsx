import type { ReactElement } from "react";
import { rewardPart } from "../../areas/accounts/rewards/parts";
import type { Today } from "../../rules/study";
import { timeOfDay } from "../../text/formats";
import { plural, t } from "../../text/words";
import { Scene } from "../../ui/Scene";

const NextThing = rewardPart(() => import("./NextThing"));

export function NothingDue({ today: { done } }: { today: Today }): ReactElement {
  const soon = done.find((stack) => stack.backAt);
  return (
    <section className="panel hero pile">
      <div className="headline">
        <div className="grow">
          <h2>{done.length > 0 ? t("All done for today") : t("Nothing is due today")}</h2>
          <p className="soft small">
            {soon?.backAt
              ? plural(soon.later, "{n} card will be back from {time}.", "{n} cards will be back from {time}.", {
                  time: timeOfDay(soon.backAt),
                })
              : t("Here is something more, if you would like it.")}
          </p>
        </div>
        <Scene of="rest" />
      </div>
      <NextThing />
    </section>
  );
}
