import { type ReactElement, type ReactNode, useDeferredValue, useRef, useState } from "react";
import { act, useAnswer } from "../../device/desk";
import type { Card, Stack } from "../../rules/study";
import { Button, IconButton } from "../../ui/Button";
import { Search } from "../../ui/Field";
import { Link } from "../../ui/Link";
import { Section } from "../../ui/Screen";
import { count, levelName } from "../../ui/words";
import { CardSides } from "./CardSides";

const pageLength = 50;

interface Props {
  stack: Stack;
  level: number | null;
  onShowAll: () => void;
  children: ReactNode;
}

export function CardList({ stack, level, onShowAll, children }: Props): ReactElement {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(pageLength);
  const [isOrdering, setOrdering] = useState(false);
  const wanted = { search: useDeferredValue(search), level };
  const { items, total } = useAnswer("cards", { stack: stack.id, limit, ...(isOrdering ? {} : wanted) });
  const toggle = stack.cards > 1 && (
    <Button look="quiet" onClick={() => setOrdering(!isOrdering)}>
      {isOrdering ? "Finish reordering" : "Reorder"}
    </Button>
  );

  return (
    <Section title={count(stack.cards, "card")} tools={toggle}>
      {!isOrdering && children}
      {!isOrdering && (search || stack.cards > 8) && (
        <Search label="Search cards" value={search} onChange={setSearch} />
      )}
      {!isOrdering && (level !== null || total === 0) && (
        <p className="soft" role="status">
          {level === null ? "Found" : levelName(level)}: {count(total, "card")}.{" "}
          {level !== null && (
            <button type="button" className="link" onClick={onShowAll}>
              Show all levels
            </button>
          )}
        </p>
      )}
      {isOrdering && <OrderedCards stack={stack} cards={items} />}
      {!isOrdering && total > 0 && (
        <ul className="rows" aria-label="Cards">
          {items.map((card) => (
            <li key={card.id}>
              <Link to={`/cards/${card.id}`} className="row">
                <CardSides card={card} languages={stack} />
                {card.otherWordings.length > 0 && <span className="chip bad">Two wordings</span>}
                <span className="chip">{card.isNew ? "New" : levelName(card.level)}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {total > limit && (
        <Button onClick={() => setLimit(limit + 4 * pageLength)}>
          Show more ({count(total - limit, "card")} left)
        </Button>
      )}
    </Section>
  );
}

/** Cards are moved by their arrows, or by dragging. */
function OrderedCards({ stack, cards }: { stack: Stack; cards: (Card & { index: number })[] }): ReactElement {
  const dragged = useRef("");
  const [news, setNews] = useState("");

  function move(card: string, index: number): void {
    if (!card || index < 0 || index >= stack.cards) return;
    act("reorderCard", { card, index });
    setNews(`Moved to place ${index + 1}.`);
  }

  return (
    <>
      <p className="soft">New cards are studied in this order.</p>
      <ul className="rows" aria-label="Cards">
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
              label={`Move ${card.front} up`}
              aria-disabled={index === 0}
              onClick={() => move(card.id, index - 1)}
            />
            <IconButton
              icon="down"
              label={`Move ${card.front} down`}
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
