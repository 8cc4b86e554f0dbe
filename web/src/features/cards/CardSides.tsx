import type { ReactElement } from "react";
import type { CardText, Languages } from "../../rules/study";

/** A card's two sides in a list, each in its own language and direction. */
export function CardSides({ card, languages }: { card: CardText; languages: Languages }): ReactElement {
  return (
    <span className="sides grow">
      <bdi lang={languages.frontLanguage || undefined}>{card.front}</bdi>{" "}
      <bdi lang={languages.backLanguage || undefined} className="soft">
        {card.back}
      </bdi>
    </span>
  );
}
