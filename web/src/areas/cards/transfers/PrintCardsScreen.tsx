import { type ReactElement, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import type { Card, Languages } from "../../../rules/study";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { SelectField } from "../../../ui/Field";
import { Screen } from "../../../ui/Screen";
import { Switcher } from "../../../ui/Switcher";
import { CardSide } from "../sides/CardSide";
import sheet from "./print.lazy.css";

const layouts = {
  folded: {
    name: t("Fold|a layout of cards on paper"),
    advice: t("Cut along the solid lines, then fold each card along its dotted line."),
  },
  twoSided: {
    name: t("Two sides"),
    advice: t("Print on both sides, turning on the long edge. Then cut along the lines."),
  },
  list: { name: t("List"), advice: t("Cover one column with your hand to test yourself.") },
};
type Layout = keyof typeof layouts;

const cardsOnPage = 8;
/** A browser is slow to lay out many more pages than these make. */
const cardsAtOnce = 25 * cardsOnPage;

export default function PrintCardsScreen({ id }: { id: string }): ReactElement {
  useSheet(sheet);
  const stack = useAnswer("stack", { stack: id });
  const [layout, setLayout] = useState<Layout>("folded");
  const [first, setFirst] = useState(0);
  const wanted = { stack: id, offset: first, limit: cardsAtOnce };
  const { items: cards, total } = useAnswer("cards", wanted);
  const ranges = Array.from({ length: Math.ceil(total / cardsAtOnce) }, (_, index): [string, string] => {
    const start = index * cardsAtOnce;
    return [
      String(start),
      t("Cards {first} to {last}", { first: start + 1, last: Math.min(start + cardsAtOnce, total) }),
    ];
  });

  return (
    <Screen title={t("Print cards")} back={{ to: `/stacks/${id}/export`, label: stack.title }}>
      <div className="pile">
        <Switcher
          label={t("Layout")}
          options={Object.entries(layouts).map(([key, { name }]) => [key as Layout, name])}
          value={layout}
          onChange={setLayout}
        />
        <p className="soft">{total > 0 ? layouts[layout].advice : t("This stack has no cards to print yet.")}</p>
        {ranges.length > 1 && (
          <SelectField
            label={t("Which cards")}
            options={ranges}
            value={String(first)}
            onChange={(start) => setFirst(Number(start))}
          />
        )}
        <Button look="main" icon="print" disabled={total === 0} onClick={() => print()}>
          {t("Print")}
        </Button>
      </div>
      {total > 0 && (
        <div className={`printed-cards ${layout}`} data-scheme="white">
          {layout === "list" && <h2 dir="auto">{stack.title}</h2>}
          {layout === "twoSided" ? (
            <TwoSided cards={cards} languages={stack} />
          ) : (
            cards.map((card) => (
              <div key={card.id} className="printed-pair">
                <Face card={card} side="front" languages={stack} />
                <Face card={card} side="back" languages={stack} />
              </div>
            ))
          )}
        </div>
      )}
    </Screen>
  );
}

/** Each page of fronts is followed by its backs, which run from right to left so that each lies behind its front. */
function TwoSided({ cards, languages }: { cards: Card[]; languages: Languages }): ReactElement {
  const pages = Array.from({ length: Math.ceil(cards.length / cardsOnPage) }, (_, page) =>
    cards.slice(page * cardsOnPage, (page + 1) * cardsOnPage),
  );
  return (
    <>
      {pages.flatMap((page) =>
        (["front", "back"] as const).map((side) => (
          <div key={`${page[0]?.id}${side}`} className={`printed-page of-${side}s`}>
            {page.map((card) => (
              <Face key={card.id} card={card} side={side} languages={languages} />
            ))}
          </div>
        )),
      )}
    </>
  );
}

function Face({ card, side, languages }: { card: Card; side: "front" | "back"; languages: Languages }): ReactElement {
  const { length } = card[side];
  return (
    <div className="printed-face" data-words={length > 400 ? "most" : length > 120 ? "many" : undefined}>
      <CardSide text={card[side]} rich={card.rich} language={languages[`${side}Language`]} />
    </div>
  );
}
