import type { ReactElement } from "react";
import { rich } from "../../../text/rich";
import { count, joined, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Reason } from "../../../ui/Reason";
import { go } from "../../../ui/router";
import { StackCover } from "../stacks/StackCover";
import { addStarter } from "./starters";
import type { RankedStarter } from "./useStarters";

interface Props {
  starters: RankedStarter[];
  /** The level of each one's title. */
  Heading?: "h2" | "h3";
}

export function StarterCards({ starters, Heading = "h3" }: Props): ReactElement {
  const unseen = <span className="unseen" />;
  return (
    <ul className="gallery">
      {starters.map(({ copy, reason, ...starter }) => (
        <li key={starter.starter} className="panel pile">
          <div className="beside">
            <StackCover stack={starter} />
            <div className="grow">
              <Heading>{starter.title}</Heading>
              <p className="soft small">
                {joined(count(Object.keys(starter.cards).length, "card"), t("Model-written"))}
              </p>
            </div>
          </div>
          {reason && <Reason text={reason} />}
          <p className="grow">{starter.description}</p>
          {copy ? (
            <ButtonLink to={`/stacks/${copy}`} icon="tick" look="good">
              {rich("Open <unseen>{title}</unseen>", { unseen, title: starter.title })}
            </ButtonLink>
          ) : (
            <Button icon="plus" onClick={() => go(`/stacks/${addStarter(starter)}`)}>
              {rich("Add <unseen>{title}</unseen>", { unseen, title: starter.title })}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
