import { type ReactElement, useState } from "react";
import { act } from "../../../device/studyData";
import type { CardDetails, LogEntry, Stack } from "../../../rules/study";
import { dateAndTime, figure, percent } from "../../../text/formats";
import { inDays, span } from "../../../text/spans";
import { joined, plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { SelectField, Tick } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Figures } from "../../../ui/Meter";
import { Section } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { CardActions } from "../round/CardActions";
import { Flag } from "../stacks/flags";
import { levelName } from "../stacks/standing";

/** Where a card stands under its stack's scheduler, and how it got there. */
export function CardMemory({ card, stack }: { card: CardDetails; stack: Stack }): ReactElement {
  const suspend = (isOn: boolean): unknown =>
    act("changeCards", { cards: [card.id], change: isOn ? "suspend" : "unsuspend" });
  const [isActing, setActing] = useState(false);
  const time = span(card.memory?.stability ?? 0);
  const lasts = /\p{N}+(\P{L}\p{N}+)*/u.exec(time)?.[0] ?? "";
  const unit = time.replace(lasts, "").trim();
  return (
    <>
      {card.memory && (
        <Figures
          items={[
            [percent(card.memory.recall), t("chance you know it|under a percentage")],
            [lasts, t("{unit} until it fades to 90%|under a number, whose unit is days, months or the like", { unit })],
            [figure(card.memory.difficulty), t("out of 10 for difficulty|under a number")],
          ]}
        />
      )}
      {card.dueIn !== null && !card.suspended && !card.deleted && (
        <p>{t("This card is due {when}.|today, tomorrow or in 3 days", { when: inDays(card.dueIn) })}</p>
      )}
      {stack.plan.scheduler === "leitner" && (
        <SelectField
          label={t("Level")}
          hint={t("Know it already? Move it up. Forgotten it? Move it down.")}
          options={[1, 2, 3, 4, 5, 6, 7, 8].map((level) => [String(level), levelName(level)])}
          value={String(card.level)}
          onChange={(level) => act("moveCard", { card: card.id, level: Number(level) })}
        />
      )}
      <Tick
        label={t("Suspend this card")}
        hint={t("It keeps its history, and stays out of every round.")}
        value={card.suspended ?? false}
        onChange={suspend}
      />
      {(card.flag || card.buried || card.leech) && (
        <p className="beside">
          <Flag flag={card.flag} />
          {card.buried && <span className="chip">{t("Buried")}</span>}
          {card.leech && (
            <span className="chip">{plural(card.lapses, "Forgotten {n} time", "Forgotten {n} times")}</span>
          )}
        </p>
      )}
      <Button icon="flag" onClick={() => setActing(true)}>
        {t("Flag, bury or reschedule")}
      </Button>
      {isActing && (
        <CardActions card={card} onDone={({ news, undo }) => toast(news, undo)} onClose={() => setActing(false)} />
      )}
      <Section title={t("Log|of a card's answers")}>
        {card.log.length === 0 ? (
          <p className="soft">{t("You have not studied this card yet.")}</p>
        ) : (
          <Log log={card.log} />
        )}
      </Section>
    </>
  );
}

const steps = {
  passed: [t("Passed"), "tick", "good-text"],
  missed: [t("Missed"), "close", "bad-text"],
  moved: [t("Moved by hand"), "swap", "soft"],
  reset: [t("Made new again"), "undo", "soft"],
  dueSet: [t("Due date set"), "calendar", "soft"],
} as const;

function outcomeOf({ what, wait, to }: LogEntry): string {
  if (what === "reset") return t("New");
  if (wait === null) return levelName(to);
  return what === "dueSet" && wait <= 0 ? t("The same day") : span(wait);
}

function Log({ log }: { log: LogEntry[] }): ReactElement {
  return (
    <ol className="rows" aria-label={t("Log|of a card's answers")}>
      {log.map((entry) => {
        const [name, icon, colour] = steps[entry.what];
        const effort =
          entry.rating === "hard" ? t("Passed (hard)") : entry.rating === "easy" ? t("Passed (easy)") : null;
        return (
          <li key={entry.id} className="row">
            <span className={colour}>
              <Icon name={icon} />
            </span>
            <span className="grow">
              <strong>{effort ?? name}</strong>{" "}
              <span className="soft small block">
                {joined(dateAndTime(entry.at), entry.imported && t("imported|said of an answer"))}
              </span>
            </span>
            <span className="chip">{outcomeOf(entry)}</span>
          </li>
        );
      })}
    </ol>
  );
}
