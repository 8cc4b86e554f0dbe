// The questions of one owner's papers, as they were asked. Its database exists only once it has held some.
import type { AskedPaper, Attempt } from "../../rules/practice";
import type { QuestionRef } from "../../rules/questions";
import { Connection } from "../connection";
import { workEdition } from "../localStore";
import { reportSaving } from "../saving";
import { pack, unpack } from "./packing";

/** Where a paper has got to. One that is `open` is being sat, or is printed and waits to be keyed in. */
export interface PaperNote {
  state: "open" | "unsent" | "sent";
  printed?: { at: string; attempt: Attempt };
}

type Entry = [key: string, text: string];

/** A paper is known by the questions that it cites, so its attempt and its result lead to the same place. */
export function paperName(refs: QuestionRef[]): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of refs.map(({ type, seed, key }) => `${type} ${seed} ${key}`).join()) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** A file of work may have been damaged. */
function isSound([key, text]: Entry): boolean {
  try {
    return key.startsWith("questions/") || typeof JSON.parse(text).state === "string";
  } catch {
    return false;
  }
}

export class PaperStore {
  private static readonly all = new Map<string, PaperStore>();

  /** What is on its way to storage, or has been refused by it. Null deletes. */
  private readonly unsaved = new Map<string, string | null>();
  private saving = Promise.resolve();

  private constructor(private readonly connection: Connection) {}

  static of(owner: string): PaperStore {
    const store = PaperStore.all.get(owner) ?? new PaperStore(new Connection(`swot-papers-${owner}`));
    PaperStore.all.set(owner, store);
    return store;
  }

  async questions(name: string): Promise<AskedPaper | null> {
    const [entry] = await this.entries(`questions/${name}`);
    return entry ? JSON.parse(await unpack(entry[1])) : null;
  }

  async notes(): Promise<Map<string, PaperNote>> {
    const prefix = "note/";
    const entries = await this.entries(prefix);
    return new Map(entries.map(([key, text]) => [key.slice(prefix.length), JSON.parse(text)]));
  }

  async put(name: string, asked: AskedPaper, note: PaperNote): Promise<void> {
    this.unsaved.set(`questions/${name}`, await pack(JSON.stringify(asked)));
    await this.note(name, note);
  }

  note(name: string, note: PaperNote): Promise<void> {
    this.unsaved.set(`note/${name}`, JSON.stringify(note));
    return this.save();
  }

  remove(name: string): Promise<void> {
    for (const kind of ["questions", "note"]) this.unsaved.set(`${kind}/${name}`, null);
    return this.save();
  }

  /** Takes someone else's entries. What their server had, this owner's may lack. */
  async adopt(entries: Entry[]): Promise<void> {
    const own = new Map(await this.entries());
    for (const [key, text] of entries.filter((entry) => !own.has(entry[0]) && isSound(entry))) {
      this.unsaved.set(key, key.startsWith("note/") ? text.replace('"state":"sent"', '"state":"unsent"') : text);
    }
    await this.save();
  }

  async erase(): Promise<void> {
    await this.saving;
    this.unsaved.clear();
    reportSaving(this);
    await this.connection.erase();
  }

  /** Those whose keys start so. */
  async entries(prefix = ""): Promise<Entry[]> {
    const unsaved = [...this.unsaved].filter(([key]) => key.startsWith(prefix));
    const all = new Map([...(await this.stored(prefix).catch(() => [])), ...unsaved]);
    return [...all].filter((entry): entry is Entry => entry[1] !== null);
  }

  private async stored(prefix: string): Promise<Entry[]> {
    if (!(await this.connection.exists())) return [];
    const range = IDBKeyRange.bound(prefix, `${prefix}~`);
    const [keys, texts] = await this.connection.run(
      "readonly",
      (store) => [store.getAllKeys(range), store.getAll(range)] as const,
    );
    return keys.result.map((key, index) => [String(key), String(texts.result[index])]);
  }

  /** What the browser will not store stays in memory, and is offered to it again. */
  private save(): Promise<void> {
    this.saving = this.saving.then(() =>
      this.flush().then(
        () => reportSaving(this),
        () => reportSaving(this, () => this.save()),
      ),
    );
    return this.saving;
  }

  private async flush(): Promise<void> {
    const batch = [...this.unsaved];
    if (batch.length === 0) return;
    await this.connection.run("readwrite", (store) => {
      for (const [key, text] of batch) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
    });
    for (const [key, text] of batch) if (this.unsaved.get(key) === text) this.unsaved.delete(key);
    workEdition.set(workEdition.get() + 1);
  }
}
