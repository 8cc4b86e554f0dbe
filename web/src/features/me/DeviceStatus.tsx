import type { ReactElement } from "react";
import { syncNow } from "../../device/account";
import { useCell } from "../../device/cell";
import { act, useAnswer } from "../../device/desk";
import { offlineState } from "../../device/offline";
import { syncState } from "../../device/sync";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { Section } from "../../ui/Screen";
import { count } from "../../ui/words";

const offlineWords = {
  ready: "Ready to work offline.",
  preparing: "Getting ready to work offline…",
  needsHTTPS: "Opening Swot offline needs an https:// address. Ask whoever runs it.",
  unavailable: "This browser cannot open Swot offline.",
};

export function DeviceStatus({ isSignedIn }: { isSignedIn: boolean }): ReactElement {
  const offline = useCell(offlineState);
  const state = useCell(syncState);
  const { unsent, rejected } = useAnswer("outbox", {});
  const isInStep = unsent === 0 && state === "idle";
  const pending = state === "syncing" ? "Syncing…" : "Nothing is waiting to be sent.";
  return (
    <Section title="This device">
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
                ? "Everything is synced."
                : unsent > 0
                  ? `${count(unsent, "change")} waiting to be sent.`
                  : pending}
            </span>
            {state === "offline" && (
              <Button look="quiet" onClick={syncNow}>
                Try now
              </Button>
            )}
          </li>
        )}
      </ul>
      {rejected.length > 0 && (
        <Note tone="bad">
          The server refused {count(rejected.length, "change")}. {[...new Set(rejected)].join(" ")}{" "}
          <button type="button" className="link" onClick={() => act("dismissRejected", {})}>
            Dismiss
          </button>
        </Note>
      )}
    </Section>
  );
}
