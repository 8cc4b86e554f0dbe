import { useMemo, useState } from "react";
import { ask } from "../../../device/studyData";
import type { TableReader } from "../../../rules/tables";
import type { StackUpdate } from "../../../rules/types";
import type { TableState } from "./useTable";

/** What a table would do to the chosen stack, or else to the learner's own stacks whose titles it has. */
export function useUpdates(reader: TableReader, table: TableState, title: string, chosen?: string): StackUpdate[] {
  const { preview, choices, bytes } = table;
  const [own] = useState(() => ask("stacks", {}).filter(({ follows }) => !follows));
  const home = chosen ?? own.find(({ path }) => path.join("::") === title.trim())?.id;
  return useMemo(() => {
    if (!preview) return [];
    const namesStacks = !chosen && (preview.stackCount > 1 || preview.rows.some((row) => row.stack));
    const named = new Map(namesStacks ? own.map((each) => [each.path.join("::"), each.id]) : []);
    if (home) named.set("", home);
    if (named.size === 0) return [];
    const known = [...named].map(([name, id]) => ({
      id,
      name,
      cards: ask("cards", { stack: id, limit: 1_000_000 }).items.filter(({ stack }) => stack === id),
    }));
    return reader.call("compareTable", { ...choices, known, ignoresNames: chosen !== undefined }, bytes).result;
  }, [reader, preview, choices, bytes, own, home, chosen]);
}
