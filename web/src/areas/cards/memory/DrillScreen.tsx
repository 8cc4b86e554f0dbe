import { type ReactElement, useState } from "react";
import { act, ask } from "../../../device/studyData";
import type { Card, Rating } from "../../../rules/study";
import { plural, t } from "../../../text/words";
import { Empty } from "../../../ui/Empty";
import { Onward } from "../../../ui/Onward";
import { Title } from "../../../ui/Screen";
import { attempt } from "../../../ui/Toast";
import { Ending } from "../../accounts/rewards/Ending";
import { drillQuery } from "../round/drills";
import { News, StudyBar, Turn } from "../round/Turn";

/** Goes through the most missed cards of any stacks until each is passed. */
export default function DrillScreen(): ReactElement {
  const [query] = useState(drillQuery);
  const [dealt] = useState<Card[]>(() => ask("cards", { ...query, limit: ask("drillLength", {}) }).items);
  const [{ pile, turns, said }, setState] = useState({ pile: dealt.map(({ id }) => id), turns: 0, said: "" });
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
