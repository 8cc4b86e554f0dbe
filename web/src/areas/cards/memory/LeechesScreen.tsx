import { type ReactElement, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import { joined, plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Link } from "../../../ui/Link";
import { Screen } from "../../../ui/Screen";
import { useLanguages } from "../browser/useLanguages";
import { CardSides } from "../sides/CardSides";
import { wayBack } from "../stacks/wayBack";

const pageLength = 50;

/** The cards of a branch that are forgotten again and again. */
export default function LeechesScreen({ id }: { id: string }): ReactElement {
  const stack = useAnswer("stack", { stack: id });
  const [limit, setLimit] = useState(pageLength);
  const cards = useAnswer("leeches", { stack: id, limit });
  const languagesOf = useLanguages();
  return (
    <Screen title={t("Cards that will not stick")} back={wayBack(stack)}>
      {cards.length === 0 ? (
        <Empty
          icon="tick"
          title={t("Nothing here")}
          text={t("A card that you forget again and again is called a leech. Any that you have will be here.")}
        />
      ) : (
        <>
          <p className="soft">
            {t(
              "These are called leeches. It is usually the card’s fault, not yours: try splitting it in two, or adding a picture or an example.",
            )}
          </p>
          <ul className="rows" aria-label={t("Cards")}>
            {cards.map((card) => (
              <li key={card.id}>
                <Link to={`/cards/${card.id}`} className="row">
                  <CardSides card={card} languages={languagesOf(card)} />
                  <span className="chip">
                    {joined(
                      plural(card.lapses, "Forgotten {n} time", "Forgotten {n} times"),
                      card.suspended && t("Suspended"),
                    )}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
          {stack.leeches > limit && <Button onClick={() => setLimit(limit + pageLength)}>{t("Show more")}</Button>}
        </>
      )}
    </Screen>
  );
}
