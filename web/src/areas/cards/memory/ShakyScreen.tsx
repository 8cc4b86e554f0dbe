import type { ReactElement } from "react";
import { ask, useAnswer } from "../../../device/studyData";
import { count, plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Link } from "../../../ui/Link";
import { Screen } from "../../../ui/Screen";
import { useLanguages } from "../browser/useLanguages";
import { CardSides } from "../sides/CardSides";
import { wayBack } from "../stacks/wayBack";

/** The stack that fills and empties by itself. */
export default function ShakyScreen(): ReactElement {
  const { items, total } = useAnswer("cards", { show: "shaky", sort: "misses", limit: 50 });
  const languagesOf = useLanguages();
  return (
    <Screen title={t("Not remembered yet")} back={wayBack()}>
      {total === 0 ? (
        <Empty
          icon="tick"
          title={t("Nothing here")}
          text={t("A card that you miss waits here until you remember it on a later day.")}
        >
          <ButtonLink to="/">{t("Back to Today")}</ButtonLink>
        </Empty>
      ) : (
        <>
          <p className="soft">{t("A card that you miss stays here until you remember it on a later day.")}</p>
          <ButtonLink to="/drill" look="main">
            {plural(Math.min(total, ask("drillLength", {})), "Practise {n} card", "Practise {n} cards")}
          </ButtonLink>
          <ul className="rows" aria-label={t("Cards")}>
            {items.map((card) => (
              <li key={card.id}>
                <Link to={`/cards/${card.id}`} className="row">
                  <CardSides card={card} languages={languagesOf(card)} />
                  <span className="chip">{count(card.misses, "miss", "misses")}</span>
                </Link>
              </li>
            ))}
          </ul>
          <ButtonLink to="/cards?show=shaky&sort=misses" icon="filter">
            {total > items.length
              ? plural(total, "Browse all {n} card", "Browse all {n} cards")
              : t("Browse these cards")}
          </ButtonLink>
        </>
      )}
    </Screen>
  );
}
