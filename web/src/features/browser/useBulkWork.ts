import { useState } from "react";
import { act, saved } from "../../device/desk";
import { messageOf } from "../../device/refusal";
import type { BulkChange } from "../../rules/study";
import { count, t } from "../../text/words";
import { toast } from "../../ui/Toast";

const partLength = 1000;
const verbs = {
  tag: "tagged",
  untag: "untagged",
  move: "moved",
  suspend: "suspended",
  unsuspend: "brought back",
  delete: "deleted",
};

export interface BulkWork {
  /** How far a long change has got. */
  progress: { value: number; max: number } | null;
  change: (cards: string[], change: BulkChange) => Promise<void>;
  /** Takes back the latest change that has not been taken back. */
  undo?: () => void;
}

/** Changes many cards a part at a time, so that the page stays alive and each part is stored as it is done. */
export function useBulkWork(): BulkWork {
  const [progress, setProgress] = useState<BulkWork["progress"]>(null);
  const [undos, setUndos] = useState<object[][]>([]);

  async function inParts<Item>(items: Item[], work: (part: Item[]) => void): Promise<void> {
    try {
      for (let value = 0; value < items.length; value += partLength) {
        if (items.length > partLength) setProgress({ value, max: items.length });
        work(items.slice(value, value + partLength));
        await saved();
      }
    } finally {
      setProgress(null);
    }
  }

  async function takeBack(edits: object[]): Promise<void> {
    setUndos((all) => all.filter((other) => other !== edits));
    await inParts(edits, (undo) => act("undoChanges", { undo }));
    toast(t("Undone."));
  }

  async function change(all: string[], wanted: BulkChange): Promise<void> {
    const edits: object[] = [];
    let followed = 0;
    let problem = "";
    try {
      await inParts(all, (cards) => {
        const done = act("changeCards", { ...wanted, cards });
        edits.push(...done.undo);
        followed += done.followed;
      });
    } catch (error) {
      if (edits.length === 0) throw error;
      problem = ` The rest were not: ${messageOf(error)}`;
    }
    const left = followed > 0 ? ` ${count(followed, "card")} in stacks that you follow cannot be changed.` : "";
    if (edits.length === 0) return toast(left.trim() || t("There was nothing to change."));
    setUndos((earlier) => [...earlier, edits]);
    toast(`${count(edits.length, "card")} ${verbs[wanted.change]}.${left}${problem}`, () => void takeBack(edits));
  }

  const latest = undos.at(-1);
  return { progress, change, undo: latest && (() => void takeBack(latest)) };
}
