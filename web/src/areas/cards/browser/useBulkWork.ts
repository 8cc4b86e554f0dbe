import { useState } from "react";
import { act, ask, saved } from "../../../device/studyData";
import type { BulkChange } from "../../../rules/study";
import type { BulkResult, MarkRequest, ReplaceRequest } from "../../../rules/types";
import { messageOf } from "../../../text/refusal";
import { plural, t } from "../../../text/words";
import { toast } from "../../../ui/Toast";

const partLength = 1000;
const reports: Record<BulkChange["change"], (cards: number) => string> = {
  tag: (n) => plural(n, "{n} card tagged.", "{n} cards tagged."),
  untag: (n) => plural(n, "{n} card untagged.", "{n} cards untagged."),
  move: (n) => plural(n, "{n} card moved.", "{n} cards moved."),
  suspend: (n) => plural(n, "{n} card suspended.", "{n} cards suspended."),
  unsuspend: (n) => plural(n, "{n} card brought back.", "{n} cards brought back."),
  delete: (n) => plural(n, "{n} card deleted.", "{n} cards deleted."),
};

/** One thing to do to many cards: to the cards themselves, to their schedules, or to their notes' words. */
export type Bulk = BulkChange | MarkRequest | ReplaceRequest;

function perform(wanted: Bulk, cards: string[]): BulkResult {
  if ("mark" in wanted) return act("markCards", { ...wanted, cards });
  return "find" in wanted ? act("replaceInNotes", { ...wanted, cards }) : act("changeCards", { ...wanted, cards });
}

function reportOf(wanted: Bulk, n: number): string {
  if ("mark" in wanted) return plural(n, "{n} card changed.", "{n} cards changed.");
  return "find" in wanted ? plural(n, "{n} note changed.", "{n} notes changed.") : reports[wanted.change](n);
}

export interface BulkWork {
  /** How far a long change has got. */
  progress: { value: number; max: number } | null;
  change: (cards: string[], change: Bulk) => Promise<void>;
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

  async function change(chosen: string[], wanted: Bulk): Promise<void> {
    // Two cards of one note may fall in different parts, and its words must be replaced only once.
    const all = "find" in wanted ? ask("oneCardOfEachNote", { cards: chosen }) : chosen;
    const edits: object[] = [];
    let followed = 0;
    let problem = "";
    try {
      await inParts(all, (cards) => {
        const done = perform(wanted, cards);
        edits.push(...done.undo);
        followed += done.followed;
      });
    } catch (error) {
      if (edits.length === 0) throw error;
      problem = t("The rest were not: {reason}|follows: 5 cards moved.", { reason: messageOf(error) });
    }
    const left =
      followed > 0
        ? plural(
            followed,
            "{n} card in stacks that you follow cannot be changed.",
            "{n} cards in stacks that you follow cannot be changed.",
          )
        : "";
    if (edits.length === 0) return toast(left || t("There was nothing to change."));
    setUndos((earlier) => [...earlier, edits]);
    const news = [reportOf(wanted, edits.length), left, problem];
    toast(news.filter(Boolean).join(" "), () => void takeBack(edits));
  }

  const latest = undos.at(-1);
  return { progress, change, undo: latest && (() => void takeBack(latest)) };
}
