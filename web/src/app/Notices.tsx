import type { ReactElement } from "react";
import { useCell } from "../device/cell";
import { cannotSave, useAnswer } from "../device/desk";
import { takeUpdate, update } from "../device/offline";
import { syncState } from "../device/sync";
import { rich } from "../text/rich";
import { plural, t } from "../text/words";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { Note } from "../ui/Note";

/** What every screen must say about saving and syncing. Only lost work is worth interrupting a round for. */
export function Notices({ isStudying }: { isStudying: boolean }): ReactElement {
  return (
    <div className="notices">
      {useCell(cannotSave) && (
        <Note tone="bad">{t("This device is not saving your work. Free some space, or leave private browsing.")}</Note>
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
          {unsent > 0
            ? plural(unsent, "Offline. {n} change will be sent later.", "Offline. {n} changes will be sent later.")
            : t("Offline. You can keep studying.")}
        </p>
      )}
      {state === "signedOut" && (
        <Note>
          {rich("Your work is safe on this device. <link>Sign in again</link> to sync it.", {
            link: <Link to="/sign-in" />,
          })}
        </Note>
      )}
      {useCell(update) && (
        <Note>
          {t("A new version of Swot is ready.")}{" "}
          <button type="button" className="link" onClick={takeUpdate}>
            {t("Reload")}
          </button>
        </Note>
      )}
    </>
  );
}
