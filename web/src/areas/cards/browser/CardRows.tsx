import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import type { CardQuery, ListedCard } from "../../../rules/study";
import { inDays } from "../../../text/spans";
import { count, t } from "../../../text/words";
import { Link } from "../../../ui/Link";
import { CardSides } from "../sides/CardSides";
import { standingName } from "../stacks/standing";
import { nameOf } from "./nameOf";
import { useLanguages } from "./useLanguages";

/** Rows are drawn in steps of this many, with a step to spare on each side of the window. */
const step = 8;

interface Props {
  query: CardQuery;
  total: number;
  chosen: ReadonlySet<string>;
  /** `isRange` is true when Shift was held. */
  onToggle: (card: string, isRange: boolean) => void;
}

/** A list as tall as all its cards, of which only those near the window are drawn. */
export function CardRows({ query, total, chosen, onToggle }: Props): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [first, setFirst] = useState(0);
  const [limit, setLimit] = useState(4 * step);
  const offset = Math.min(first, Math.max(0, total - limit));
  const { items } = useAnswer("cards", { ...query, offset, limit });
  const languagesOf = useLanguages();

  useLayoutEffect(() => {
    function follow(): void {
      const { top = 0, height = 1 } = list.current?.getBoundingClientRect() ?? {};
      const rowHeight = height / total;
      setFirst(Math.max(0, Math.floor(-top / rowHeight / step) - 1) * step);
      setLimit(Math.ceil(innerHeight / rowHeight) + 3 * step);
    }
    follow();
    const ending = new AbortController();
    for (const name of ["scroll", "resize"]) addEventListener(name, follow, { signal: ending.signal });
    return () => ending.abort();
  }, [total]);

  return (
    <ul ref={list} className="rows browsed" aria-label={t("Cards")} style={{ height: `calc(${total} * var(--row))` }}>
      {items.map((card, index) => (
        <li
          key={card.id}
          aria-setsize={total}
          aria-posinset={offset + index + 1}
          style={{ top: `calc(${offset + index} * var(--row))` }}
        >
          <label>
            <input
              type="checkbox"
              aria-label={t("Select {card}", { card: nameOf(card) })}
              checked={chosen.has(card.id)}
              onChange={({ nativeEvent }) => onToggle(card.id, (nativeEvent as MouseEvent).shiftKey)}
            />
          </label>
          <Link to={`/cards/${card.id}`}>
            <CardSides card={card} languages={languagesOf(card)} />
            <span className="browsed-facts">
              <span className={card.suspended ? "chip bad" : "chip"}>
                {card.suspended ? t("Suspended") : standingName(card)}
              </span>
              <bdi className="soft">{factOf(card, query)}</bdi>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Whatever the list is sorted by, or else the card's tags, or else when it is due. */
function factOf(card: ListedCard, { sort }: CardQuery): string {
  if (sort === "misses") return count(card.misses, "miss", "misses");
  if (sort !== "due" && card.tags.length > 0) return card.tags.join(", ");
  return card.dueIn === null ? "" : t("due {when}|today, tomorrow or in 3 days", { when: inDays(card.dueIn) });
}
