/** Resolves once everything that needs no timer has run. */
export async function settle(): Promise<void> {
  for (let turn = 0; turn < 50; turn++) await null;
}

export interface Asked<Value> {
  resolve(value: Value): void;
  reject(error: unknown): void;
}

/** A request that is answered when the test says. `asked` has each one that has been made. */
export function heldRequests<Value>(): { asked: Asked<Value>[]; load: () => Promise<Value> } {
  const asked: Asked<Value>[] = [];
  return { asked, load: () => new Promise((resolve, reject) => asked.push({ resolve, reject })) };
}
