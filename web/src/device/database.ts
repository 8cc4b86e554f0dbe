/** A key and its JSON text, or null to delete it. Only the rules know what they mean. */
export type StoredRecord = [key: string, text: string | null];

const table = "records";

export function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** One account's records on this device, or the guest's. */
export class Database {
  private constructor(private readonly db: IDBDatabase) {
    db.onversionchange = () => db.close();
  }

  static async open(owner: string): Promise<Database> {
    const request = indexedDB.open(`swot-${owner}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(table);
    return new Database(await settled(request));
  }

  static async erase(owner: string): Promise<void> {
    await settled(indexedDB.deleteDatabase(`swot-${owner}`));
  }

  async read(): Promise<StoredRecord[]> {
    const store = this.db.transaction(table).objectStore(table);
    const [keys, texts] = await Promise.all([settled(store.getAllKeys()), settled<string[]>(store.getAll())]);
    return keys.map((key, index) => [String(key), texts[index] ?? null]);
  }

  /** Stores all of the records, or none. */
  write(records: StoredRecord[]): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.db.transaction(table, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(table);
      for (const [key, text] of records) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
  }

  close(): void {
    this.db.close();
  }
}
