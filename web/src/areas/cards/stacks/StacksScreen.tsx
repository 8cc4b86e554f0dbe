import { type ReactElement, useDeferredValue, useState } from "react";
import { useAnswer } from "../../../device/studyData";
import { count, plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Search } from "../../../ui/Field";
import { LearnScreen } from "../../../ui/LearnScreen";
import { Cover, Row } from "../../../ui/Row";
import { StackCover } from "./StackCover";
import { WaysToAdd } from "./WaysToAdd";

export default function StacksScreen(): ReactElement {
  const [search, setSearch] = useState("");
  const stacks = useAnswer("stacks", { search: useDeferredValue(search) });
  const shaky = stacks.reduce((sum, stack) => sum + stack.shaky, 0);
  return (
    <LearnScreen shelf="cards">
      <WaysToAdd />
      <ul className="rows">
        <Row
          to="/library"
          cover={<Cover icon="search" tint={4} />}
          title={t("Library")}
          detail={t("Stacks from friends and other learners")}
        />
      </ul>
      {(search || stacks.length > 4) && <Search label={t("Search your stacks")} value={search} onChange={setSearch} />}
      {stacks.length > 0 && (
        <ul className="rows" aria-label={t("Your stacks")}>
          {shaky > 0 && !search && (
            <Row
              to="/shaky"
              cover={<Cover icon="undo" tint={3} />}
              title={t("Not remembered yet")}
              detail={plural(shaky, "{n} card from all your stacks", "{n} cards from all your stacks")}
            />
          )}
          {stacks.map((stack) => (
            <Row
              key={stack.id}
              to={`/stacks/${stack.id}`}
              cover={<StackCover stack={stack} />}
              title={stack.title}
              detail={count(stack.cards, "card")}
              end={
                stack.left > 0 ? <span className="chip">{plural(stack.left, "{n} due", "{n} due")}</span> : undefined
              }
            />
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
