import { type ReactElement, useState } from "react";
import { findSitting, useKeptSitting } from "../../../device/sittings";
import { act, ask } from "../../../device/studyData";
import type { Card, CardQuery, Rating } from "../../../rules/study";
import { plural, t } from "../../../text/words";
import { Empty } from "../../../ui/Empty";
import { Onward } from "../../../ui/Onward";
import { Title } from "../../../ui/Screen";
import { attempt } from "../../../ui/Toast";
import { Ending } from "../../accounts/rewards/Ending";
import { drillQuery } from "../round/drills";
import { News, StudyBar, Turn } from "../round/Turn";
import { liveCard } from "../stacks/liveCard";

interface Drill {
  dealt: Card[];
  pile: string[];
  turns: number;
}

function deal(query: CardQuery): Drill {
  const dealt = ask("cards", { ...query, limit: ask("drillLength", {}) }).items;
  return { dealt, pile: dealt.map(({ id }) => id), turns: 0 };
}

/** The drill that was left part done, without any cards that have gone since. */
function leftDrill(name: string): Drill | null {
  const { cards = [], pile = [], turns = 0 } = findSitting<Omit<Drill, "dealt"> & { cards: string[] }>(name) ?? {};
  const dealt = cards.flatMap((id) => liveCard(id) ?? []).filter(({ suspended }) => !suspended);
  const rest = pile.filter((id) => dealt.some((card) => card.id === id));
  return turns > 0 && rest.length > 0 ? { dealt, pile: rest, turns } : null;
}

/** Goes through the most missed cards of any stacks until each is passed. */
export default function DrillScreen(): ReactElement {
  const [query] = useState(drillQuery);
  const name = `drill${location.search}`;
  const [{ dealt, ...start }] = useState(() => leftDrill(name) ?? deal(query));
  const [{ pile, turns, said }, setState] = useState({ ...start, said: "" });
  useKeptSitting(name, { cards: dealt.map(({ id }) => id), pile, turns }, turns > 0 && pile.length > 0);
  const card = dealt.find(({ id }) => id === pile[0]);
  const back = !query.tag ? "/shaky" : query.stack ? `/stacks/${query.stack}/statistics` : "/statistics";

  function answer(rating: Rating): void {
    const said = rating === "again" ? t("Missed.") : t("Passed.");
    attempt(() => {
      const left = act("drill", { pile, rating });
      if (left.length === 0) act("record", { event: { type: "cardsPractised" } });
      setState({ pile: left, turns: turns + 1, said });
    });
  }

  return (
    <div className="study">
      <StudyBar leaveTo={back} done={dealt.length - pile.length} total={dealt.length} />
      <Title text={query.tag ?? t("Not remembered yet")} isHidden />
      <News said={said} card={card} />
      {card ? (
        <Turn key={turns} card={card} onAnswer={answer} />
      ) : dealt.length > 0 ? (
        <Ending
          title={t("Practice finished")}
          text={plural(dealt.length, "You went over {n} tricky card.", "You went over {n} tricky cards.")}
          main={<Onward />}
        />
      ) : (
        <Empty icon="sun" title={t("Nothing to practise")} text={t("No card needs extra work.")}>
          <Onward />
        </Empty>
      )}
    </div>
  );
}
