import { type ReactElement, useDeferredValue, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import { useLeads } from "../../../device/useLeads";
import { useSheet } from "../../../device/useSheet";
import { plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Search } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { LearnScreen } from "../../../ui/LearnScreen";
import { Link } from "../../../ui/Link";
import { Cover, Row } from "../../../ui/Row";
import { Outline } from "./Outline";
import sheet from "./piles.lazy.css";
import { StackPile } from "./StackPile";
import { WaysToAdd } from "./WaysToAdd";

export default function StacksScreen(): ReactElement {
  useSheet(sheet);
  const [search, setSearch] = useState("");
  const sought = useDeferredValue(search);
  const stacks = useAnswer("stacks", { search: sought });
  const tops = stacks.filter(({ parent }) => !parent);
  // What a search finds stands side by side, wherever it is in the tree.
  const branches = sought ? [] : tops.filter(({ inside }) => inside > 0);
  const piles = sought ? stacks : tops.filter(({ inside }) => inside === 0);
  const shaky = tops.reduce((sum, stack) => sum + stack.shaky, 0);
  return (
    <LearnScreen shelf="cards" leads={useLeads()}>
      <div className="stack-ways">
        <WaysToAdd>
          <Link to="/stacks/starters">
            <Icon name="star" />
            {t("Starters")}
          </Link>
          <Link to="/library">
            <Icon name="search" />
            {t("Library")}
          </Link>
        </WaysToAdd>
      </div>
      {(search || stacks.length > 4) && <Search label={t("Search your stacks")} value={search} onChange={setSearch} />}
      {shaky > 0 && !search && (
        <ul className="rows">
          <Row
            to="/shaky"
            cover={<Cover icon="undo" tint={3} />}
            title={t("Not remembered yet")}
            detail={plural(shaky, "{n} card from all your stacks", "{n} cards from all your stacks")}
          />
        </ul>
      )}
      {branches.map((top) => (
        <div key={top.id} className="stack-branch">
          <ul className="stack-piles">
            <StackPile stack={top} />
          </ul>
          <Outline top={top} stacks={stacks} />
        </div>
      ))}
      {piles.length > 0 && (
        <ul className="stack-piles" aria-label={t("Your stacks")}>
          {piles.map((stack) => (
            <StackPile key={stack.id} stack={stack} />
          ))}
        </ul>
      )}
      {stacks.length > 0 && (
        <div className="buttons">
          <ButtonLink to="/cards" icon="filter">
            {t("Browse cards")}
          </ButtonLink>
          <ButtonLink to="/statistics" icon="chart">
            {t("Statistics")}
          </ButtonLink>
        </div>
      )}
      {stacks.length === 0 &&
        (search ? (
          <Empty
            icon="search"
            title={t("No stack matches")}
            text={t("Try another word from its title, tags or cards.")}
          />
        ) : (
          <Empty
            icon="cards"
            title={t("No stacks yet")}
            text={t("A stack is a set of flashcards. Make one, import one or try a starter.")}
          />
        ))}
    </LearnScreen>
  );
}
