import type { ReactElement } from "react";
import { syncNow } from "../../device/account";
import { useCell } from "../../device/cell";
import { act, useAnswer } from "../../device/desk";
import { offlineState } from "../../device/offline";
import { syncState } from "../../device/sync";
import { said } from "../../text/said";
import { plural, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { Section } from "../../ui/Screen";

const offlineWords = {
  ready: t("Ready to work offline."),
  preparing: t("Getting ready to work offline…"),
  needsHTTPS: t("Opening Swot offline needs an https:// address. Ask whoever runs it."),
  unavailable: t("This browser cannot open Swot offline."),
};

export function DeviceStatus({ isSignedIn }: { isSignedIn: boolean }): ReactElement {
  const offline = useCell(offlineState);
  const state = useCell(syncState);
  const { unsent, rejected } = useAnswer("outbox", {});
  const isInStep = unsent === 0 && state === "idle";
  const pending = state === "syncing" ? t("Syncing…") : t("Nothing is waiting to be sent.");
  return (
    <Section title={t("This device")}>
      <ul className="rows">
        <li className="row">
          <Icon name={offline === "ready" ? "tick" : "info"} />
          <span className="grow">{offlineWords[offline]}</span>
        </li>
        {isSignedIn && (
          <li className="row">
            <Icon name={isInStep ? "tick" : "clock"} />
            <span className="grow">
              {isInStep
                ? t("Everything is synced.")
                : unsent > 0
                  ? plural(unsent, "{n} change waiting to be sent.", "{n} changes waiting to be sent.")
                  : pending}
            </span>
            {state === "offline" && (
              <Button look="quiet" onClick={syncNow}>
                {t("Try now")}
              </Button>
            )}
          </li>
        )}
      </ul>
      {rejected.length > 0 && (
        <Note tone="bad">
          {plural(rejected.length, "The server refused {n} change.", "The server refused {n} changes.")}{" "}
          {[...new Set(rejected)].map(said).join(" ")}{" "}
          <button type="button" className="link" onClick={() => act("dismissRejected", {})}>
            {t("Dismiss")}
          </button>
        </Note>
      )}
    </Section>
  );
}
