import { type ReactElement, useEffect, useRef, useState } from "react";
import { Emblem, useIsChild } from "../../areas/community/groups/parts";
import { DateTile } from "../../areas/community/meetups/MeetupRow";
import { dayAndTime } from "../../areas/community/meetups/when";
import { Avatar } from "../../areas/community/people/Avatar";
import { interestKey, interestName, interestOptions } from "../../areas/courses/survey/interests";
import { Fetched, More } from "../../device/data/Fetched";
import type { Reply } from "../../device/data/request";
import { usePages } from "../../device/data/useRemote";
import { useAnswer } from "../../device/studyData";
import { said } from "../../text/said";
import { count, joined, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Search } from "../../ui/Field";
import type { IconName } from "../../ui/Icon";
import { Row } from "../../ui/Row";
import { Screen, Section } from "../../ui/Screen";
import { useSettled } from "../../ui/useSettled";

type Hit = Reply<"GET /api/v1/search">["items"][number];
type Kind = Hit["kind"];

const kinds: [Kind, title: string, seeAll: string, IconName][] = [
  ["person", t("People"), t("See all people"), "person"],
  ["group", t("Groups"), t("See all groups"), "people"],
  ["meetup", t("Events"), t("See all events"), "calendar"],
  ["stack", t("Stacks"), t("See all stacks"), "cards"],
  ["course", t("Courses"), t("See all courses"), "book"],
];

/** The server gives this many of each kind, until one kind is asked for. */
const firstOfEach = 5;

export function SearchScreen(): ReactElement {
  const [atFirst] = useState(() => new URLSearchParams(location.search));
  const [typed, setTyped] = useState(atFirst.get("q") ?? "");
  const q = useSettled(typed).trim();
  const [kind, setKind] = useState(kinds.find(([each]) => each === atFirst.get("kind"))?.[0]);
  const box = useRef<HTMLDivElement>(null);
  const isChild = useIsChild();

  useEffect(() => box.current?.querySelector("input")?.focus(), []);
  // Back from a result returns to the same search.
  useEffect(() => history.replaceState(null, "", `?${new URLSearchParams({ q, ...(kind && { kind }) })}`), [q, kind]);

  return (
    <Screen title={t("Search")} back={{ to: "/groups", label: t("Groups") }}>
      <div ref={box}>
        <Search label={t("Search by name or interest")} value={typed} onChange={setTyped} />
      </div>
      {q ? (
        <Results key={`${kind} ${q}`} q={q} kind={kind} onKind={setKind} />
      ) : (
        <Empty
          icon="search"
          title={t("What are you looking for?")}
          text={
            isChild
              ? t("Find courses, and your own friends, groups, events and stacks.")
              : t("Find people, groups, events, stacks and courses.")
          }
        />
      )}
      {!q && <Interests onChoose={setTyped} />}
    </Screen>
  );
}

/** The learner's own interests come first. */
function Interests({ onChoose }: { onChoose: (interest: string) => void }): ReactElement {
  const own = useAnswer("courseProgress", {}).survey?.interests.map(interestKey) ?? [];
  return (
    <Section title={t("Browse by interest")}>
      <div className="picks">
        {[...new Set([...own, ...interestOptions().map(([key]) => key)])].map((key) => (
          <Button key={key} onClick={() => onChoose(key)}>
            <bdi>{interestName(key)}</bdi>
          </Button>
        ))}
      </div>
    </Section>
  );
}

function Results({ q, kind, onKind }: { q: string; kind?: Kind; onKind: (kind?: Kind) => void }): ReactElement {
  const results = usePages("GET /api/v1/search", kind ? { q, kind } : { q });
  return (
    <Fetched from={results}>
      {({ items }) => (
        <>
          <p role="status" className="unseen">
            {count(items.length, "result")}
          </p>
          {kind && (
            <Button icon="back" onClick={() => onKind(undefined)}>
              {t("Search everything")}
            </Button>
          )}
          {items.length === 0 && (
            <Empty
              icon="search"
              title={t("Nothing matches")}
              text={t("Try fewer words. To find someone private, type their whole username.")}
            />
          )}
          {kinds.map(([each, title, seeAll, icon]) => {
            const hits = items.filter((hit) => hit.kind === each);
            const all = !kind && hits.length === firstOfEach && (
              <Button look="quiet" aria-label={seeAll} onClick={() => onKind(each)}>
                {t("See all")}
              </Button>
            );
            return (
              hits.length > 0 && (
                <Section key={each} title={title} tools={all}>
                  <ul className="rows">
                    {hits.map((hit) => (
                      <HitRow key={hit.id} hit={hit} icon={icon} />
                    ))}
                  </ul>
                </Section>
              )
            );
          })}
          <More of={results} isEndless />
        </>
      )}
    </Fetched>
  );
}

function HitRow({ hit, icon }: { hit: Hit; icon: IconName }): ReactElement {
  const { kind, id, title, link, picture, startsAt } = hit;
  const facts = hit.facts.map(said);
  const cover =
    kind === "person" ? (
      <Avatar person={{ id, name: title, picture }} />
    ) : startsAt ? (
      <DateTile of={{ id, startsAt }} />
    ) : (
      <Emblem of={hit} icon={icon} />
    );
  return <Row to={link} cover={cover} title={title} detail={joined(startsAt && dayAndTime(startsAt), ...facts)} />;
}
