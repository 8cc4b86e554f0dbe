const table = "records";

export function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** An IndexedDB database that is one plain map. What is in it has a version of its own: see `upgrades.ts`. */
export class Connection {
  private opening: Promise<IDBDatabase> | null = null;

  constructor(private readonly name: string) {}

  /**
   * Runs one transaction, and gives what `work` gave once it has committed.
   * A browser may close a connection unannounced, as iOS does in the background, so a failure is tried on a new one.
   */
  run<Value>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Value): Promise<Value> {
    return this.attempt(mode, work).catch(() => this.attempt(mode, work));
  }

  /** Using a database makes it, which this does not. */
  async exists(): Promise<boolean> {
    const known = this.opening ? undefined : await indexedDB.databases?.();
    return known?.some(({ name }) => name === this.name) ?? true;
  }

  async erase(): Promise<void> {
    await settled(indexedDB.deleteDatabase(this.name));
  }

  private async attempt<Value>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Value): Promise<Value> {
    this.opening ??= this.open();
    const { opening } = this;
    let transaction: IDBTransaction | undefined;
    try {
      const begun = (await opening).transaction(table, mode, { durability: "strict" });
      transaction = begun;
      const value = work(begun.objectStore(table));
      begun.commit();
      transaction = undefined;
      await new Promise((oncomplete, onabort) => Object.assign(begun, { oncomplete, onabort }));
      return value;
    } catch (error) {
      if (this.opening === opening) this.opening = null;
      opening.then((db) => db.close()).catch(() => null);
      transaction?.abort();
      throw error;
    }
  }

  private async open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name);
    request.onupgradeneeded = () => request.result.createObjectStore(table);
    const db = await settled(request);
    db.onversionchange = () => {
      db.close();
      this.opening = null;
    };
    return db;
  }
}
