import { type ReactElement, useEffect, useState } from "react";
import { syncNow } from "../../device/account";
import { useAnswer } from "../../device/desk";
import { askToKeepStorage } from "../../device/offline";
import { count, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Loading } from "../../ui/Loading";
import { Figures } from "../../ui/Meter";
import { Note } from "../../ui/Note";
import { Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { StackCover } from "../stacks/StackCover";
import type { Import } from "./upload";

type Outcome = NonNullable<Import["outcome"]>;

export function ImportSummary({ name, outcome }: { name: string; outcome: Outcome }): ReactElement {
  const { added, updated, unchanged, media, reviews, losses } = outcome;
  const figures: [number, string, string][] = [
    [added, "new card", "new cards"],
    [updated, "card updated", "cards updated"],
    [unchanged, "card the same", "cards the same"],
    [media, "picture or sound", "pictures and sounds"],
    [reviews, "past answer", "past answers"],
  ];
  return (
    <>
      <div className="pile">
        <Note tone="good">
          <bdi className="typed">{name}</bdi>{" "}
          {added + updated > 0 ? "is imported." : "has nothing new. You have all its cards."}
        </Note>
        <Figures
          items={figures
            .filter(([number]) => number > 0)
            .map(([number, one, many]) => [number.toLocaleString("en-GB"), number === 1 ? one : many])}
        />
      </div>
      <Stacks outcome={outcome} />
      {losses.length > 0 && (
        <Section title={t("Left out or changed")}>
          <ul className="rows">
            {losses.map((loss) => (
              <Loss key={loss} text={loss} />
            ))}
          </ul>
        </Section>
      )}
      <div className="buttons">
        <ButtonLink to="/stacks/import">{t("Import another")}</ButtonLink>
        <ButtonLink to="/" look="main">
          {t("Go to Today")}
        </ButtonLink>
      </div>
    </>
  );
}

/** A sentence that ends in a count shows it as a figure. */
function Loss({ text }: { text: string }): ReactElement {
  const [, what = text, number] = /^(.*): (\d+)\.$/.exec(text) ?? [];
  return (
    <li className="row">
      <span className="grow typed">{what}</span>{" "}
      {number && <span className="chip">{Number(number).toLocaleString("en-GB")}</span>}
    </li>
  );
}

function Stacks({ outcome }: { outcome: Outcome }): ReactElement | null {
  const [isHere, setHere] = useState(false);
  useEffect(() => {
    askToKeepStorage();
    void syncNow().then(() => setHere(true));
  }, []);
  // Listing every stack again for each page that arrives would slow a big import down.
  return isHere ? <StackRows outcome={outcome} /> : <Loading text={t("Bringing the cards to this device…")} />;
}

function StackRows({ outcome }: { outcome: Outcome }): ReactElement | null {
  const [most, setMost] = useState(8);
  const here = new Map(useAnswer("stacks", { search: "" }).map((stack) => [stack.id, stack]));
  const stacks = outcome.stacks.flatMap(({ id }) => here.get(id) ?? []);
  if (stacks.length === 0) return null;
  return (
    <Section title={count(stacks.length, "stack")}>
      <ul className="rows" aria-label={t("Imported stacks")}>
        {stacks.slice(0, most).map((stack) => (
          <Row
            key={stack.id}
            to={`/stacks/${stack.id}`}
            cover={<StackCover stack={stack} />}
            title={stack.title}
            detail={count(stack.cards, "card")}
          />
        ))}
      </ul>
      {stacks.length > most && <Button onClick={() => setMost(most + 100)}>{t("Show more")}</Button>}
    </Section>
  );
}
