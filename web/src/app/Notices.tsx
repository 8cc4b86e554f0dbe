import type { ReactElement } from "react";
import { account, wasEnded } from "../device/account";
import { takeUpdate, update } from "../device/offline";
import { cannotSave } from "../device/saving";
import { useAnswerUnlessBlank } from "../device/studyData";
import { t } from "../text/words";
import { useCell } from "../ui/cell";
import { Note } from "../ui/Note";
import { optional } from "../ui/optional";

const DeviceNotices = optional(() => import("./me/DeviceNotices"));

/** What every screen must say about saving and syncing. Only lost work is worth interrupting a round for. */
export function Notices({ isStudying }: { isStudying: boolean }): ReactElement {
  const [learner, hasEnded] = [useCell(account), useCell(wasEnded)];
  const unreadable = useAnswerUnlessBlank("outbox", {})?.unreadable ?? [];
  return (
    <div className="notices">
      {useCell(cannotSave) && (
        <Note tone="bad">{t("This device is not saving your work. Free some space, or leave private browsing.")}</Note>
      )}
      {(learner || hasEnded || unreadable.length > 0) && <DeviceNotices isStudying={isStudying} />}
      {useCell(update) && !isStudying && (
        <Note>
          {t("A new version of Swot is ready.")}{" "}
          <button type="button" className="link" onClick={takeUpdate}>
            {t("Reload")}
          </button>
        </Note>
      )}
    </div>
  );
}
