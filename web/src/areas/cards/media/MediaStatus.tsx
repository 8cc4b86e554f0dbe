import { type ReactElement, useEffect, useMemo, useState } from "react";
import { account } from "../../../device/account";
import { MediaStore } from "../../../device/mediaStore";
import { ask } from "../../../device/studyData";
import { plural, t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Icon } from "../../../ui/Icon";
import { Meter } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { owner } from "./files";
import { isLacking, keepNow, mediaProblem } from "./keeper";

interface Tally {
  held: number;
  lacking: number;
  unsent: number;
}

/** How many of a stack's pictures and sounds are on this device. Showing it puts them first in the queue. */
export function MediaStatus({ stack, cards }: { stack: string; cards: number }): ReactElement | null {
  const ids = useMemo(() => (cards > 0 ? [...new Set(ask("media", { stack }))] : []), [stack, cards]);
  const tally = useTally(ids);
  const problem = useCell(mediaProblem);
  if (!tally || ids.length === 0) return null;
  const { held, lacking, unsent } = tally;
  const isFetching = held + lacking < ids.length;
  return (
    <div className="pile tight">
      <p className="quiet-line">
        <Icon name={isFetching ? "download" : lacking + unsent > 0 ? "info" : "tick"} />
        {isFetching
          ? plural(
              ids.length,
              "Saving pictures and sounds for offline: {held} of {n} file.",
              "Saving pictures and sounds for offline: {held} of {n} files.",
              { held },
            )
          : lacking > 0
            ? plural(
                lacking,
                "{n} picture or sound has not reached the server.",
                "{n} pictures and sounds have not reached the server.",
              )
            : t("Pictures and sounds are ready offline.")}
        {unsent > 0 && ` ${plural(unsent, "{n} file waiting to be sent.", "{n} files waiting to be sent.")}`}
      </p>
      {isFetching && <Meter value={held} max={ids.length} label={t("Pictures and sounds saved")} />}
      {problem && <Note tone="bad">{problem}</Note>}
    </div>
  );
}

function useTally(ids: string[]): Tally | null {
  const [tally, setTally] = useState<Tally | null>(null);
  useEffect(() => {
    if (ids.length === 0) return;
    let [timer, isGone] = [0, false];
    async function look(): Promise<void> {
      const { held, unsent } = await MediaStore.of(owner()).list();
      if (isGone) return;
      const absent = ids.filter((id) => !held.has(id));
      const next = {
        held: ids.length - absent.length,
        lacking: account.get() ? absent.filter(isLacking).length : absent.length,
        unsent: account.get() ? ids.filter((id) => unsent.has(id)).length : 0,
      };
      setTally(next);
      if (absent.length + next.unsent > 0) timer = setTimeout(look, 500 + ids.length / 10);
    }
    keepNow(ids);
    look().catch(() => null);
    return () => {
      isGone = true;
      clearTimeout(timer);
    };
  }, [ids]);
  return tally;
}
