import { type ReactElement, useDeferredValue, useMemo, useRef, useState } from "react";
import { ask, useAnswer } from "../../../device/studyData";
import { useSheet } from "../../../device/useSheet";
import type { CardQuery } from "../../../rules/study";
import { said } from "../../../text/said";
import { count, plural, t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Search, SelectField } from "../../../ui/Field";
import { Meter } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { optional } from "../../../ui/optional";
import { Screen } from "../../../ui/Screen";
import { useIsWide } from "../../../ui/useIsWide";
import { wayBack } from "../stacks/wayBack";
import { BulkBar } from "./BulkBar";
import sheet from "./browser.lazy.css";
import { CardRows, type Table } from "./CardRows";
import { SearchTools } from "./SearchTools";
import { StudyDialog } from "./StudyDialog";
import { type Bulk, type BulkWork, useBulkWork } from "./useBulkWork";
import { searchOf, shows, sorts, useQuery } from "./useQuery";

const CardPane = optional(() => import("./CardPane"));

/** The cards of one stack, or of all. */
export default function BrowserScreen({ stack }: { stack?: string }): ReactElement {
  useSheet(sheet);
  const [owner] = useState(() => (stack ? ask("stack", { stack }) : null));
  const [query, change] = useQuery();
  const shown = useDeferredValue(query);
  const problem = useAnswer("searchProblem", { search: shown.search ?? "" });
  const work = useBulkWork();
  const isWide = useIsWide();
  const [open, setOpen] = useState(
    () => location.hash.slice(1) || ask("cards", { ...query, stack, limit: 1 }).items[0]?.id,
  );
  const table: Table = {
    open,
    onOpen(card) {
      setOpen(card);
      history.replaceState(null, "", `#${card}`);
    },
    onSort: (sort) => change({ sort, reversed: sort === query.sort && !query.reversed }),
  };
  return (
    <Screen
      title={t("Browse cards")}
      back={wayBack(owner)}
      isWide
      tools={
        <IconButton
          icon="undo"
          label={t("Undo the last change")}
          disabled={!work.undo || !!work.progress}
          onClick={work.undo}
        />
      }
    >
      <div className={isWide ? "browser with-editor" : "browser"}>
        <div className="pile">
          <Search label={t("Search cards")} value={query.search ?? ""} onChange={(search) => change({ search })} />
          <SearchTools stack={stack} search={query.search ?? ""} onSearch={(search) => change({ search })} />
          <div className="browse-choices">
            <SelectField
              label={t("Show|which cards to list")}
              options={Object.entries(shows)}
              value={query.show ?? "all"}
              onChange={(show) => change({ show: show as keyof typeof shows })}
            />
            <SelectField
              label={t("Sort by")}
              options={Object.entries(sorts)}
              value={query.sort ?? "order"}
              onChange={(sort) => change({ sort: sort as keyof typeof sorts })}
            />
            <IconButton
              icon="swap"
              label={t("Reverse the order")}
              aria-pressed={query.reversed}
              onClick={() => change({ reversed: !query.reversed })}
            />
          </div>
          {work.progress ? (
            <div className="panel pile" role="status">
              <p>{plural(work.progress.max, "Changing {n} card…", "Changing {n} cards…")}</p>
              <Meter {...work.progress} label={t("Cards changed")} />
            </div>
          ) : problem ? (
            <div role="status">
              <Note>{said(problem)}</Note>
            </div>
          ) : (
            <Found
              key={`${shown.search} ${shown.show}`}
              query={{ ...shown, stack }}
              isFollowed={!!owner?.follows}
              work={work}
              table={isWide ? table : undefined}
            />
          )}
        </div>
        {isWide && <CardPane id={open} />}
      </div>
    </Screen>
  );
}

interface FoundProps {
  query: CardQuery;
  isFollowed: boolean;
  work: BulkWork;
  table?: Table;
}

/** The cards that were found, and which of them are selected. */
function Found({ query, isFollowed, work, table }: FoundProps): ReactElement {
  const { total } = useAnswer("cards", { ...query, limit: 1 });
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
  const [isStudying, setStudying] = useState(false);
  const latest = useRef("");
  const areSuspended = useMemo(() => chosen.size > 0 && ask("areSuspended", { cards: [...chosen] }), [chosen]);

  function toggle(card: string, isRange: boolean): void {
    const all = isRange ? ask("cardIDs", query) : [];
    const [from = -1, to = -1] = [all.indexOf(latest.current), all.indexOf(card)].sort((one, other) => one - other);
    const next = new Set(chosen);
    for (const each of from < 0 ? [card] : all.slice(from, to + 1)) next[chosen.has(card) ? "delete" : "add"](each);
    latest.current = card;
    setChosen(next);
  }

  async function change(wanted: Bulk): Promise<void> {
    await work.change([...chosen], wanted);
    setChosen(new Set());
  }

  if (total === 0) {
    const isNarrowed = query.search || (query.show ?? "all") !== "all";
    return isNarrowed ? (
      <Empty icon="search" title={t("No card matches")} text={t("Try another word, or show all cards.")} />
    ) : (
      <Empty icon="cards" title={t("No cards yet")} text={t("Your cards will be listed here.")} />
    );
  }
  return (
    <>
      <div className="spread">
        <p className="soft" role="status">
          {chosen.size > 0
            ? plural(total, "{chosen} of {n} card selected", "{chosen} of {n} cards selected", { chosen: chosen.size })
            : count(total, "card")}
        </p>
        <div className="found-actions">
          {chosen.size === 0 && (
            <Button look="quiet" icon="play" onClick={() => setStudying(true)}>
              {t("Study|verb: the cards that were found")}
            </Button>
          )}
          <Button look="quiet" onClick={() => setChosen(new Set(chosen.size < total ? ask("cardIDs", query) : []))}>
            {chosen.size < total ? t("Select all") : t("Select none")}
          </Button>
        </div>
      </div>
      {isStudying && (
        <StudyDialog stack={query.stack ?? undefined} search={searchOf(query)} onClose={() => setStudying(false)} />
      )}
      <CardRows query={query} total={total} chosen={chosen} onToggle={toggle} table={table} />
      {chosen.size > 0 && (
        <BulkBar cards={chosen} isFollowed={isFollowed} areSuspended={areSuspended} onChange={change} />
      )}
    </>
  );
}
