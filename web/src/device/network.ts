import { offlineRefusal } from "./refusal";

/** Fetches one of the app's own files. Any failure is a Refusal with the code "offline". */
export async function fetchFile(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw offlineRefusal();
  return response;
}

/** Milliseconds to wait after so many failures in a row. Chance keeps a class from coming back all at once. */
export function backoff(failures: number): number {
  return Math.min(60, 2 ** failures) * (500 + Math.random() * 500);
}
