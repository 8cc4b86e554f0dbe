import { type ReactElement, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { Card } from "../../../rules/study";
import type { BulkResult, MarkRequest } from "../../../rules/types";
import { inDays } from "../../../text/spans";
import { t } from "../../../text/words";
import { Dialog } from "../../../ui/Dialog";
import type { IconName } from "../../../ui/Icon";
import { Picks } from "../../../ui/Picks";
import { Cover } from "../../../ui/Row";
import { DueDialog } from "../stacks/DueDialog";
import { flagNames } from "../stacks/flags";
import { starTag } from "../stacks/studySet";

/** Something that was done to a card, in words, and the way to take it back. */
export interface Done {
  news: string;
  undo: () => void;
}

function done(news: string, { undo }: BulkResult): Done {
  return { news, undo: () => act("undoChanges", { undo }) };
}

function mark({ id }: Card, request: MarkRequest, news: string): Done {
  return done(news, act("markCards", { cards: [id], ...request }));
}

export function flagCard(card: Card, flag: number): Done {
  return mark(card, { mark: "flag", flag }, flag ? t("Flagged.") : t("Flag removed."));
}

export function buryCard(card: Card): Done {
  return card.buried
    ? mark(card, { mark: "unbury" }, t("It can come up today again."))
    : mark(card, { mark: "bury" }, t("Buried until tomorrow."));
}

export function suspendCard({ id, suspended }: Card): Done {
  const result = act("changeCards", { cards: [id], change: suspended ? "unsuspend" : "suspend" });
  return done(suspended ? t("It is back in your rounds.") : t("Suspended."), result);
}

export function starCard({ id, tags }: Card): Done {
  const isStarred = tags.includes(starTag);
  const result = act("changeCards", { cards: [id], change: isStarred ? "untag" : "tag", tags: [starTag] });
  if (result.followed > 0) return done(t("A card in a stack that you follow can have a flag, but no star."), result);
  return done(isStarred ? t("Star removed.") : t("Starred."), result);
}

function dateCard(card: Card, days: number): Done {
  const news = t("This card is due {when}.|today, tomorrow or in 3 days", { when: inDays(days) });
  return mark(card, { mark: "due", days }, news);
}

interface Props {
  card: Card;
  onDone: (done: Done) => void;
  onClose: () => void;
}

/** What can be done to one card's schedule, in a round or on its own screen. */
export function CardActions({ card, onDone, onClose }: Props): ReactElement {
  const [isDating, setDating] = useState(false);
  const { follows } = useAnswer("stack", { stack: card.stack });

  function finish(result: Done): void {
    onClose();
    onDone(result);
  }

  if (isDating) return <DueDialog onChoose={(days) => finish(dateCard(card, days))} onClose={onClose} />;
  return (
    <Dialog title={t("This card")} onClose={onClose}>
      <ul className="rows">
        {!follows && (
          <Action
            icon="star"
            title={card.tags.includes(starTag) ? t("Unstar") : t("Star|verb")}
            detail={t("Starred cards can be found and studied together.")}
            onClick={() => finish(starCard(card))}
          />
        )}
        <Action
          icon="clock"
          title={card.buried ? t("Unbury") : t("Bury")}
          detail={card.buried ? t("Let it come up today.") : t("Put it away until tomorrow.")}
          onClick={() => finish(buryCard(card))}
        />
        <Action
          icon={card.suspended ? "play" : "pause"}
          title={card.suspended ? t("Unsuspend") : t("Suspend")}
          detail={card.suspended ? t("Let it back into your rounds.") : t("Keep it out of every round.")}
          onClick={() => finish(suspendCard(card))}
        />
        <Action
          icon="calendar"
          title={t("Set its due date")}
          detail={t("Choose when it next comes up.")}
          onClick={() => setDating(true)}
        />
        {!card.isNew && (
          <Action
            icon="undo"
            title={t("Reset|make a card new again")}
            detail={t("Learn it again as a new card. Its log stays.")}
            onClick={() => finish(mark(card, { mark: "reset" }, t("It is a new card again.")))}
          />
        )}
      </ul>
      <Picks
        label={t("Flag|a coloured mark on a card")}
        isSingle
        options={flagNames.map((name, flag) => [String(flag), name])}
        value={[String(card.flag ?? 0)]}
        onChange={([flag]) => onDone(flagCard(card, Number(flag)))}
      />
    </Dialog>
  );
}

interface ActionProps {
  icon: IconName;
  title: string;
  detail: string;
  onClick: () => void;
}

function Action({ icon, title, detail, onClick }: ActionProps): ReactElement {
  return (
    <li>
      <button type="button" className="row" onClick={onClick}>
        <Cover icon={icon} />
        <span className="grow">
          <span className="row-title">{title}</span> <span className="soft small block">{detail}</span>
        </span>
      </button>
    </li>
  );
}
