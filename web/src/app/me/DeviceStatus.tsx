import { type ReactElement, useEffect, useState } from "react";
import { asking } from "../../areas/accounts/account/arrival";
import { useGlance } from "../../areas/accounts/account/useGlance";
import { type Account, syncNow } from "../../device/account";
import { isCopy } from "../../device/database";
import { stranded } from "../../device/leftovers";
import { offlineState } from "../../device/offline";
import type { Held } from "../../device/outbox";
import { lookForLoss, sendAll } from "../../device/outboxes";
import { act, guest, useAnswer } from "../../device/studyData";
import { syncState } from "../../device/sync";
import { plural, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { useCell } from "../../ui/cell";
import { Icon, type IconName } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { Section } from "../../ui/Screen";
import { attemptAsync } from "../../ui/Toast";
import { saveWork } from "./saveWork";
import { countOf, useHeld } from "./useHeld";

const offlineWords = {
  ready: t("Ready to work offline."),
  preparing: t("Getting ready to work offline…"),
  needsHTTPS: t("Opening Swot offline needs an https:// address. Ask whoever runs it."),
  unavailable: t("This browser cannot open Swot offline."),
};

const icons: Record<Held["state"], IconName> = { waiting: "clock", refused: "warning", draft: "pencil" };

export function DeviceStatus({ learner }: { learner: Account | null }): ReactElement {
  const offline = useCell(offlineState);
  return (
    <Section title={t("This device")}>
      <ul className="rows">
        <li className="row">
          <Icon name={offline === "ready" ? "tick" : "info"} />
          <span className="grow">{offlineWords[offline]}</span>
        </li>
        {learner ? <Syncing owner={learner.id} /> : <GuestDrafts />}
        {learner && <OthersWork />}
      </ul>
    </Section>
  );
}

function Syncing({ owner }: { owner: string }): ReactElement | null {
  const [held, state] = [useHeld(owner), useCell(syncState)];
  const [isChecked, setChecked] = useState(false);
  useEffect(() => void lookForLoss().then(() => setChecked(true)), []);
  if (!held) return null;
  const isInStep = isChecked && held.length === 0 && state === "idle";
  const isWaiting = countOf(held, "waiting") > 0;
  const pending = state === "syncing" ? t("Syncing…") : t("Nothing is waiting to be sent.");
  return (
    <>
      {(state !== "idle" || isInStep) && (
        <li className="row">
          <Icon name={isInStep ? "tick" : "clock"} />
          <span className="grow">
            {isInStep
              ? t("Everything is synced.")
              : isWaiting && state === "offline"
                ? t("Swot cannot be reached just now.")
                : pending}
          </span>
          {state === "offline" && (
            <Button look="quiet" onClick={sendAll}>
              {t("Try now")}
            </Button>
          )}
        </li>
      )}
      <HeldRows held={held} />
    </>
  );
}

function GuestDrafts(): ReactElement {
  return <HeldRows held={(useHeld(guest) ?? []).filter(({ state }) => state === "draft")} />;
}

function HeldRows({ held }: { held: Held[] }): ReactElement {
  const rows = held.map((each, place) => ({ ...each, place }));
  return (
    <>
      {rows.map(({ place, state, words, text, link, retry, discard }) => (
        <li key={place} className="row">
          <Icon name={icons[state]} />
          <div className="grow pile tight">
            <span>{words}</span>
            {text && <bdi className="soft small">{text}</bdi>}
            {state !== "waiting" && (
              <div className="beside">
                {link && <ButtonLink to={link}>{t("Open")}</ButtonLink>}
                {retry && <Button onClick={retry}>{t("Try again")}</Button>}
                {discard && (
                  <Button look="quiet" onClick={discard}>
                    {t("Discard")}
                  </Button>
                )}
              </div>
            )}
          </div>
        </li>
      ))}
    </>
  );
}

/** Work that is here and is not this account's, for someone who skipped the question or changes their mind. */
function OthersWork(): ReactElement {
  const hasGuestWork = useGlance(guest, useCell(asking)) !== null;
  const hasStranded = Object.values(useCell(stranded)).some(Boolean);
  const row = (words: string, whose: string): ReactElement => (
    <li className="row">
      <Icon name="person" />
      <span className="grow">{words}</span>
      <Button look="quiet" onClick={() => asking.set([whose])}>
        {t("Is it yours?")}
      </Button>
    </li>
  );
  return (
    <>
      {hasGuestWork && row(t("A guest has work here."), guest)}
      {hasStranded && row(t("There is work here from an account that the server has lost."), "")}
    </>
  );
}

export function Unreadable({ isSignedIn }: { isSignedIn: boolean }): ReactElement | null {
  const { unreadable } = useAnswer("outbox", {});
  if (unreadable.length === 0) return null;

  function fetchAgain(): void {
    act("fetchAgain", {});
    void syncNow();
  }

  return (
    <Note tone="bad">
      <div className="pile tight">
        {plural(
          unreadable.length,
          "{n} saved record is damaged, or from a newer Swot. It is kept, and a newer version may read it.",
          "{n} saved records are damaged, or from a newer Swot. They are kept, and a newer version may read them.",
        )}
        <div className="buttons">
          <Button onClick={() => attemptAsync(saveWork)}>{t("Save a copy")}</Button>
          {isSignedIn && unreadable.some((key) => isCopy([key, null])) && (
            <Button onClick={fetchAgain}>{t("Fetch from the server again")}</Button>
          )}
        </div>
      </div>
    </Note>
  );
}
