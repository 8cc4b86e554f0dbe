import { type ReactElement, useState } from "react";
import { act } from "../../../device/studyData";
import type { Card } from "../../../rules/study";
import type { BulkResult, MarkRequest } from "../../../rules/types";
import { inDays } from "../../../text/spans";
import { t } from "../../../text/words";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import type { IconName } from "../../../ui/Icon";
import { Picks } from "../../../ui/Picks";
import { Cover } from "../../../ui/Row";
import { flagNames } from "../stacks/flags";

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

interface Props {
  card: Card;
  onDone: (done: Done) => void;
  onClose: () => void;
}

/** What can be done to one card's schedule, in a round or on its own screen. */
export function CardActions({ card, onDone, onClose }: Props): ReactElement {
  const [isDating, setDating] = useState(false);

  function finish(result: Done): void {
    onClose();
    onDone(result);
  }

  if (isDating) return <DueDialog card={card} onDone={finish} onClose={onClose} />;
  return (
    <Dialog title={t("This card")} onClose={onClose}>
      <ul className="rows">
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

function DueDialog({ card, onDone, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState("1");
  const isNumber = /^\d{1,5}$/.test(typed.trim());
  const days = Number(typed);
  const news = (): string => t("This card is due {when}.|today, tomorrow or in 3 days", { when: inDays(days) });
  return (
    <Dialog title={t("Set its due date")} onClose={onClose}>
      <Form
        action={t("Set the date")}
        disabled={!isNumber}
        onSubmit={() => onDone(mark(card, { mark: "due", days }, news()))}
      >
        <TextField
          label={t("Days from today")}
          hint={t("0 is today, and 1 is tomorrow.")}
          inputMode="numeric"
          autoFocus
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Dialog>
  );
}
