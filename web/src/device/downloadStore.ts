import { Refusal } from "../text/refusal";
import { t } from "../text/words";
import { settled } from "./connection";

/** One transaction on the downloaded courses and banks. They are public, so they belong to the device. */
export async function inStore<Value>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => IDBRequest<Value>,
): Promise<Value> {
  const opening = indexedDB.open("swot-downloads", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  const db = await settled(opening);
  return new Promise<Value>((resolve, reject) => {
    const transaction = db.transaction("records", mode);
    const request = work(transaction.objectStore("records"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Refusal("noRoom", t("There is not enough space on this device.")));
  }).finally(() => db.close());
}
