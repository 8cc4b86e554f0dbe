import { type ReactElement, useEffect, useState } from "react";
import { syncNow } from "../../../device/account";
import { askToKeepStorage } from "../../../device/offline";
import { useAnswer } from "../../../device/studyData";
import { figure } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { said } from "../../../text/said";
import { count, plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Loading } from "../../../ui/Loading";
import { Figures } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { fullName } from "../stacks/fullName";
import { StackCover } from "../stacks/StackCover";
import type { Import } from "./upload";

type Outcome = NonNullable<Import["outcome"]>;

export function ImportSummary({ name, outcome }: { name: string; outcome: Outcome }): ReactElement {
  const { added, updated, unchanged, media, reviews, losses } = outcome;
  const figures: [number, string][] = [
    [added, plural(added, "new card|under a number", "new cards")],
    [updated, plural(updated, "card updated|under a number", "cards updated")],
    [unchanged, plural(unchanged, "card the same|under a number", "cards the same")],
    [media, plural(media, "picture or sound|under a number", "pictures and sounds")],
    [reviews, plural(reviews, "past answer|under a number", "past answers")],
  ];
  const file = <bdi className="typed">{name}</bdi>;
  return (
    <>
      <div className="pile">
        <Note tone="good">
          {added + updated > 0
            ? rich("{file} is imported.", { file })
            : rich("{file} has nothing new. You have all its cards.", { file })}
        </Note>
        <Figures items={figures.filter(([number]) => number > 0).map(([number, what]) => [figure(number), what])} />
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

/** A kind of loss may be followed by a count, which is shown as a figure, or by the names of examples. */
function Loss({ text }: { text: string }): ReactElement {
  const [, what = text, number, examples] = /^(.*?): (?:(\d+)\.|(“.*))$/.exec(text) ?? [];
  return (
    <li className="row">
      <span className="grow typed">{examples ? `${said(what)}: ${examples}` : said(what)}</span>{" "}
      {number && <span className="chip">{figure(Number(number))}</span>}
    </li>
  );
}

function Stacks({ outcome }: { outcome: Outcome }): ReactElement {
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
  const only = stacks.length === 1 && stacks[0];
  return (
    <Section title={count(stacks.length, "stack")}>
      <ul className="rows" aria-label={t("Imported stacks")}>
        {stacks.slice(0, most).map((stack) => (
          <Row
            key={stack.id}
            to={`/stacks/${stack.id}`}
            cover={<StackCover stack={stack} />}
            title={fullName(stack)}
            detail={count(stack.ownCards, "card")}
          />
        ))}
      </ul>
      {only && only.examIn === null && (
        <ButtonLink to={`/stacks/${only.id}/exam`} icon="flag">
          {t("Plan for an exam")}
        </ButtonLink>
      )}
      {stacks.length > most && <Button onClick={() => setMost(most + 100)}>{t("Show more")}</Button>}
    </Section>
  );
}
