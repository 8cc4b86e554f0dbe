import type { ReactElement } from "react";
import { useCell } from "../device/cell";
import { cannotSave, useAnswer } from "../device/desk";
import { takeUpdate, update } from "../device/offline";
import { syncState } from "../device/sync";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { Note } from "../ui/Note";
import { count } from "../ui/words";

/** What every screen must say about saving and syncing. Only lost work is worth interrupting a round for. */
export function Notices({ isStudying }: { isStudying: boolean }): ReactElement {
  return (
    <div className="notices">
      {useCell(cannotSave) && (
        <Note tone="bad">This device is not saving your work. Free some space, or leave private browsing.</Note>
      )}
      {!isStudying && <QuietNotices />}
    </div>
  );
}

function QuietNotices(): ReactElement {
  const state = useCell(syncState);
  const { unsent } = useAnswer("outbox", {});
  return (
    <>
      {state === "offline" && (
        <p className="quiet-line" role="status">
          <Icon name="offline" />
          Offline. {unsent > 0 ? `${count(unsent, "change")} will be sent later.` : "You can keep studying."}
        </p>
      )}
      {state === "signedOut" && (
        <Note>
          Your work is safe on this device. <Link to="/sign-in">Sign in again</Link> to sync it.
        </Note>
      )}
      {useCell(update) && (
        <Note>
          A new version of Swot is ready.{" "}
          <button type="button" className="link" onClick={takeUpdate}>
            Reload
          </button>
        </Note>
      )}
    </>
  );
}
