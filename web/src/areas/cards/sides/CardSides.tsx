import type { ReactElement } from "react";
import type { CardText, Languages } from "../../../rules/study";
import type { MediaAt } from "../media/files";
import { CardSide } from "./CardSide";

interface Props {
  card: Omit<CardText, "tags">;
  languages: Languages;
  mediaAt?: MediaAt;
}

/** A card's two sides in a list. */
export function CardSides({ card, languages, mediaAt }: Props): ReactElement {
  const look = { rich: card.rich, brief: true, mediaAt };
  return (
    <span className="sides grow">
      <CardSide text={card.front} language={languages.frontLanguage} {...look} />{" "}
      <CardSide text={card.back} language={languages.backLanguage} className="soft" {...look} />
    </span>
  );
}
