import { useDeferredValue, useMemo, useState } from "react";
import { ask } from "../../../device/studyData";
import type { CardText } from "../../../rules/study";
import type { Choices, FoundCard, Preview, TableReader } from "../../../rules/tables";
import { messageOf } from "../../../text/refusal";
import { readText } from "../../../ui/readText";

interface Source {
  bytes: Uint8Array;
  /** Null for pasted text. */
  file: File | null;
  /** Whether some of the file's bytes are not text in the encoding that was tried. */
  isDamaged?: boolean;
}

export interface TableState {
  source: Source | null;
  /** What the preview was made from. */
  bytes?: Uint8Array;
  choices: Choices;
  preview: Preview | null;
  problem: string;
  isReading: boolean;
  paste: (text: string) => void;
  open: (file: File) => Promise<void>;
  choose: (change: Partial<Choices>) => void;
  cards: () => FoundCard[];
}

/** A table that is being imported, into a new stack or the given one. */
export function useTable(reader: TableReader, stack?: string): TableState {
  const [source, setSource] = useState<Source | null>(null);
  const [choices, setChoices] = useState<Choices>({ skipDuplicates: true });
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

  async function open(file: File, chosen: Choices): Promise<void> {
    try {
      reader.call("checkTableSize", { bytes: file.size });
      const text = await readText(file, chosen.encoding);
      begin({ bytes: new TextEncoder().encode(text), file, isDamaged: /[\0\ufffd]/.test(text) });
      setChoices(chosen);
    } catch (error) {
      setSource(null);
      setFileProblem(messageOf(error));
    }
  }

  return {
    source,
    bytes: settled?.bytes,
    choices,
    preview: read.preview,
    problem: fileProblem || read.problem,
    isReading: settled !== source,
    paste(text) {
      if (!text || source?.file) setChoices({ skipDuplicates: true });
      begin(text.trim() ? { bytes: new TextEncoder().encode(text), file: null } : null);
    },
    open: (file) => open(file, { skipDuplicates: true }),
    choose(change) {
      if (source?.file && "encoding" in change) void open(source.file, { ...choices, ...change });
      else setChoices({ ...choices, ...change });
    },
    cards: () => reader.call("readTable", { ...choices, existing }, source?.bytes).result,
  };
}
