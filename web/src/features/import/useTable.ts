import { useDeferredValue, useMemo, useState } from "react";
import { ask } from "../../device/desk";
import { messageOf } from "../../device/refusal";
import type { CardText } from "../../rules/study";
import type { Preview, TableChoices, TableReader } from "../../rules/tables";

interface Source {
  bytes: Uint8Array;
  /** The file's name, or null for pasted text. */
  name: string | null;
}

export interface TableState {
  source: Source | null;
  choices: TableChoices;
  preview: Preview | null;
  problem: string;
  isReading: boolean;
  paste: (text: string) => void;
  open: (file: File) => Promise<void>;
  choose: (change: Partial<TableChoices>) => void;
  cards: () => CardText[];
}

/** A table that is being imported, into a new stack or the given one. */
export function useTable(reader: TableReader, stack?: string): TableState {
  const [source, setSource] = useState<Source | null>(null);
  const [choices, setChoices] = useState<TableChoices>({ skipDuplicates: true });
  const [fileProblem, setFileProblem] = useState("");
  const [existing] = useState((): CardText[] =>
    stack ? ask("cards", { stack, limit: 1_000_000 }).items.map(({ front, back }) => ({ front, back, tags: [] })) : [],
  );
  // A big table takes a moment, so "Reading…" is drawn first.
  const settled = useDeferredValue(source);
  const read = useMemo(() => {
    try {
      return {
        preview: settled && reader.call("previewTable", { ...choices, existing }, settled.bytes).result,
        problem: "",
      };
    } catch (error) {
      return { preview: null, problem: messageOf(error) };
    }
  }, [reader, settled, choices, existing]);

  function begin(next: Source | null): void {
    setSource(next);
    setFileProblem("");
  }

  return {
    source,
    choices,
    preview: read.preview,
    problem: fileProblem || read.problem,
    isReading: settled !== source,
    paste(text) {
      if (!text || source?.name) setChoices({ skipDuplicates: true });
      begin(text.trim() ? { bytes: new TextEncoder().encode(text), name: null } : null);
    },
    async open(file) {
      try {
        reader.call("checkTableSize", { bytes: file.size });
        begin({ bytes: new Uint8Array(await file.arrayBuffer()), name: file.name });
        setChoices({ skipDuplicates: true });
      } catch (error) {
        setSource(null);
        setFileProblem(messageOf(error));
      }
    },
    choose: (change) => setChoices({ ...choices, ...change }),
    cards: () => reader.call("readTable", { ...choices, existing }, source?.bytes).result,
  };
}
