import { type ReactElement, type ReactNode, useDeferredValue, useRef, useState } from "react";
import { act, useAnswer } from "../../../device/studyData";
import type { ListedCard, Stack } from "../../../rules/study";
import { count, plural, t } from "../../../text/words";
import { Button, ButtonLink, IconButton } from "../../../ui/Button";
import { Search } from "../../../ui/Field";
import { Link } from "../../../ui/Link";
import { Section } from "../../../ui/Screen";
import { useIsWide } from "../../../ui/useIsWide";
import { nameOf } from "../browser/nameOf";
import { CardSides } from "../sides/CardSides";
import { Flag } from "../stacks/flags";
import { barSummary, standingName } from "../stacks/standing";

/** On a phone the list starts short, so that the levels beneath it are in reach. */
const firstLengths = { narrow: 10, wide: 50 };
const pageLength = 200;

interface Props {
  stack: Stack;
  /** The bar of Levels whose cards are wanted, from 0. */
  bar: number | null;
  onShowAll: () => void;
  children: ReactNode;
}

export function CardList({ stack, bar, onShowAll, children }: Props): ReactElement {
  const [search, setSearch] = useState("");
  const [more, setMore] = useState(0);
  const [isOrdering, setOrdering] = useState(false);
  const limit = more + (useIsWide() || isOrdering ? firstLengths.wide : firstLengths.narrow);
  const isBox = stack.plan.scheduler === "leitner";
  const standing = bar === null ? {} : isBox ? { level: bar + 1 } : { stage: bar };
  const wanted = { search: useDeferredValue(search), ...standing };
  const { items, total } = useAnswer("cards", { stack: stack.id, limit, ...(isOrdering ? {} : wanted) });
  const tools = (
    <span>
      {stack.cards > 1 && stack.inside === 0 && !stack.follows && (
        <Button look="quiet" onClick={() => setOrdering(!isOrdering)}>
          {isOrdering ? t("Finish reordering") : t("Reorder")}
        </Button>
      )}
      {!isOrdering && (
        <ButtonLink to={`/stacks/${stack.id}/cards`} look="quiet">
          {t("Browse|verb: sort, select and change cards")}
        </ButtonLink>
      )}
    </span>
  );

  return (
    <Section title={count(stack.cards, "card")} tools={tools}>
      {!isOrdering && children}
      {!isOrdering && (search || stack.cards > 8) && (
        <Search label={t("Search cards")} value={search} onChange={setSearch} />
      )}
      {!isOrdering && (bar !== null || total === 0) && (
        <p className="soft" role="status">
          {bar === null ? plural(total, "Found: {n} card.", "Found: {n} cards.") : `${barSummary(stack, bar, total)}.`}{" "}
          {bar !== null && (
            <button type="button" className="link" onClick={onShowAll}>
              {isBox ? t("Show all levels") : t("Show them all")}
            </button>
          )}
        </p>
      )}
      {isOrdering && <OrderedCards stack={stack} cards={items} />}
      {!isOrdering && total > 0 && (
        <ul className="rows" aria-label={t("Cards")}>
          {items.map((card) => (
            <li key={card.id}>
              <Link to={`/cards/${card.id}`} className="row">
                <CardSides card={card} languages={stack} />
                {card.otherWordings.length > 0 && <span className="chip bad">{t("Two wordings")}</span>}
                <Flag flag={card.flag} />
                <span className="chip">{card.suspended ? t("Suspended") : standingName(card)}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {total > limit && (
        <Button onClick={() => setMore(more + pageLength)}>
          {plural(total - limit, "Show more ({n} card left)", "Show more ({n} cards left)")}
        </Button>
      )}
    </Section>
  );
}

/** Cards are moved by their arrows, or by dragging. */
function OrderedCards({ stack, cards }: { stack: Stack; cards: ListedCard[] }): ReactElement {
  const dragged = useRef("");
  const [news, setNews] = useState("");

  function move(card: string, index: number): void {
    if (!card || index < 0 || index >= stack.cards) return;
    act("reorderCard", { card, index });
    setNews(t("Moved to place {place}.", { place: index + 1 }));
  }

  return (
    <>
      <p className="soft">{t("New cards are studied in this order.")}</p>
      <ul className="rows" aria-label={t("Cards")}>
        {cards.map(({ index, ...card }) => (
          <li
            key={card.id}
            className="row"
            draggable
            onDragStart={() => {
              dragged.current = card.id;
            }}
            onDragOver={(event) => event.preventDefault()}
            onDrop={() => move(dragged.current, index)}
          >
            <CardSides card={card} languages={stack} />
            <IconButton
              icon="up"
              label={t("Move {card} up", { card: nameOf(card) })}
              aria-disabled={index === 0}
              onClick={() => move(card.id, index - 1)}
            />
            <IconButton
              icon="down"
              label={t("Move {card} down", { card: nameOf(card) })}
              aria-disabled={index === stack.cards - 1}
              onClick={() => move(card.id, index + 1)}
            />
          </li>
        ))}
      </ul>
      <p className="unseen" role="status">
        {news}
      </p>
    </>
  );
}
