import type { ReactElement } from "react";
import { account } from "../../../device/account";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages, useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Empty } from "../../../ui/Empty";
import { Search, SelectField } from "../../../ui/Field";
import { Note } from "../../../ui/Note";
import { Picks } from "../../../ui/Picks";
import { Screen, Section } from "../../../ui/Screen";
import { useSettled } from "../../../ui/useSettled";
import { SignUpOffer } from "../../accounts/account/SignUpOffer";
import { wayBack } from "../../cards/stacks/wayBack";
import { everything, filters } from "./filters";
import { NearToHand } from "./NearToHand";
import { SharedStackRow } from "./SharedStackRow";
import { subjects } from "./subjects";

export default function LibraryScreen(): ReactElement {
  const learner = useCell(account);
  return (
    <Screen title={t("Library")} back={wayBack()}>
      {learner ? <Shelves me={learner.id} isChild={learner.isChild} /> : <GuestShelves />}
    </Screen>
  );
}

function Shelves({ me, isChild }: { me: string; isChild: boolean }): ReactElement {
  const { q, subject, creator, only, makers } = useCell(filters);
  const change = (more: Partial<typeof everything>): void => filters.set({ ...filters.get(), ...more });
  const settled = useSettled(q, 250);
  const query = { q: settled, subject, creator, ...Object.fromEntries(only.map((name) => [name, "true"])) };
  const stacks = usePages("GET /api/v1/library", query);
  const friends = useRemote("GET /api/v1/friends").value?.items ?? [];
  const seen = [...friends, ...(stacks.value?.items.flatMap((stack) => stack.creator ?? []) ?? [])];
  const known = { ...makers, ...Object.fromEntries(seen.map(({ id, name }) => [id, name])) };
  const others = Object.entries(known)
    .filter(([id]) => id !== me)
    .sort(([, one], [, other]) => one.localeCompare(other));
  const isFiltered = Boolean(settled || subject || creator || only.length);

  return (
    <>
      <div className="pile">
        <Search label={t("Search titles, tags and cards")} value={q} onChange={(text) => change({ q: text })} />
        <div className="pair">
          <SelectField
            label={t("Subject")}
            options={[["", t("Any")], ...Object.entries(subjects)]}
            value={subject}
            onChange={(chosen) => change({ subject: chosen })}
          />
          <SelectField
            label={t("Made by")}
            options={[["", t("Anyone")], [me, t("Me|made by me")], ...others]}
            value={creator}
            onChange={(chosen) => change({ creator: chosen, makers: known })}
          />
        </div>
        <Picks
          label={t("Show only")}
          options={[
            ["friends", t("From friends")],
            ["favourites", t("Favourites")],
          ]}
          value={only}
          onChange={(chosen) => change({ only: chosen })}
        />
      </div>
      <NearToHand
        search={settled}
        subject={subject}
        showsStarters={!creator && only.length === 0}
        showsOwn={(!creator || creator === me) && only.length === 0}
        listed={stacks.value?.items.map(({ id }) => id)}
      >
        {(hasOthers) => (
          <Fetched from={stacks}>
            {({ items }) =>
              items.length > 0 ? (
                <Section title={t("Shared stacks")}>
                  <ul className="rows" aria-label={t("Shared stacks")}>
                    {items.map((stack) => (
                      <SharedStackRow key={stack.id} stack={stack} />
                    ))}
                  </ul>
                  <More of={stacks} />
                </Section>
              ) : isFiltered ? (
                !hasOthers && <NoMatch />
              ) : (
                <Note>
                  {isChild
                    ? t("Nothing is shared yet. Stacks that your friends share will be here.")
                    : t("Nothing is shared yet. To be the first, open one of your stacks and press Share.")}
                </Note>
              )
            }
          </Fetched>
        )}
      </NearToHand>
    </>
  );
}

function GuestShelves(): ReactElement {
  const { q } = useCell(filters);
  return (
    <>
      <Search
        label={t("Search titles, tags and cards")}
        value={q}
        onChange={(text) => filters.set({ ...everything, q: text })}
      />
      <NearToHand search={q} subject="" showsStarters showsOwn>
        {(hasOthers) => !hasOthers && <NoMatch />}
      </NearToHand>
      <SignUpOffer
        icon="search"
        title={t("Find stacks that others have made")}
        text={t("With an account you can search the library, follow stacks and share your own.")}
      />
    </>
  );
}

function NoMatch(): ReactElement {
  return (
    <Empty icon="search" title={t("No stack matches")} text={t("Try another word, or fewer filters.")}>
      <Button onClick={() => filters.set(everything)}>{t("Show everything")}</Button>
    </Empty>
  );
}
