import { type ReactElement, useState } from "react";
import { LearnScreen } from "../../app/LearnScreen";
import { useAnswer } from "../../device/desk";
import { Empty } from "../../ui/Empty";
import { Search } from "../../ui/Field";
import { Row } from "../../ui/Row";
import { count } from "../../ui/words";
import { StackCover } from "./StackCover";
import { WaysToAdd } from "./WaysToAdd";

export function StacksScreen(): ReactElement {
  const [search, setSearch] = useState("");
  const stacks = useAnswer("stacks", { search });
  return (
    <LearnScreen shelf="Cards">
      <WaysToAdd />
      {(search || stacks.length > 4) && <Search label="Search your stacks" value={search} onChange={setSearch} />}
      {stacks.length > 0 && (
        <ul className="rows" aria-label="Your stacks">
          {stacks.map((stack) => (
            <Row
              key={stack.id}
              to={`/stacks/${stack.id}`}
              cover={<StackCover stack={stack} />}
              title={stack.title}
              detail={count(stack.cards, "card")}
              end={stack.left > 0 ? <span className="chip">{stack.left} due</span> : undefined}
            />
          ))}
        </ul>
      )}
      {stacks.length === 0 &&
        (search ? (
          <Empty icon="search" title="No stack matches" text="Try another word from its title or tags." />
        ) : (
          <Empty
            icon="cards"
            title="No stacks yet"
            text="A stack is a set of flashcards. Make one, import one or try a starter."
          />
        ))}
    </LearnScreen>
  );
}
