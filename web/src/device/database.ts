import type { StoredRecord } from "../rules/module";
import { Connection } from "./connection";
import { reportSaving } from "./saving";

/** Whether a record is a copy of what the server has sent or taken. Any other may exist nowhere else. */
export function isCopy([key]: StoredRecord): boolean {
  return /^(stack|card|event|bundle|sent|sync)\//.test(key);
}

/** One account's records on this device, or the guest's, with those that are still to be stored. */
export class Database {
  private static readonly all = new Map<string, Database>();

  /** Hears of each write by another tab. */
  readonly otherTabs: BroadcastChannel;
  /** Called with everything when storage that could not be read has come back. */
  onRecovery?: (records: StoredRecord[]) => void;

  private readonly connection: Connection;
  private unsaved: StoredRecord[] = [];
  private saving = Promise.resolve(true);

  private constructor(name: string) {
    this.connection = new Connection(name);
    this.otherTabs = new BroadcastChannel(name);
  }

  static of(owner: string): Database {
    const database = Database.all.get(owner) ?? new Database(`swot-${owner}`);
    Database.all.set(owner, database);
    return database;
  }

  /** Throws when the browser will not read. */
  async read(): Promise<StoredRecord[]> {
    await this.saving;
    return this.withUnsaved(await this.stored());
  }

  /** The records as they will be once everything has been stored. */
  withUnsaved(stored: StoredRecord[]): StoredRecord[] {
    if (this.unsaved.length === 0) return stored;
    const latest = [...new Map(stored.concat(this.unsaved))];
    return latest.filter(([, text]) => text !== null).sort(([one], [other]) => (one < other ? -1 : 1));
  }

  /** Stores these with all that went before, or none of them, and says which. */
  write(records: StoredRecord[] = []): Promise<boolean> {
    this.unsaved = this.unsaved.concat(records);
    this.saving = this.saving.then(async () => {
      const isStored = await this.flush().then(
        () => true,
        () => false,
      );
      reportSaving(this, isStored ? undefined : () => this.write());
      return isStored;
    });
    return this.saving;
  }

  async erase(): Promise<void> {
    await this.saving;
    this.unsaved = [];
    this.onRecovery = undefined;
    reportSaving(this);
    await this.connection.erase();
  }

  private async stored(): Promise<StoredRecord[]> {
    const [keys, texts] = await this.connection.run(
      "readonly",
      (store) => [store.getAllKeys(), store.getAll()] as const,
    );
    const values = texts.result;
    return keys.result.map((key, index) => [String(key), String(values[index])]);
  }

  private async flush(): Promise<void> {
    if (this.onRecovery) {
      const stored = await this.stored();
      // What was fetched meanwhile would overwrite rows that nobody has read, and can be fetched again.
      this.unsaved = this.unsaved.filter((record) => !isCopy(record));
      this.onRecovery?.(this.withUnsaved(stored));
      this.onRecovery = undefined;
    }
    const records = this.unsaved;
    if (records.length === 0) return;
    await this.connection.run("readwrite", (store) => {
      for (const [key, text] of records) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
    });
    this.unsaved = this.unsaved.slice(records.length);
    this.otherTabs.postMessage(records);
  }
}
