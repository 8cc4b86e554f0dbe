import { offlineRefusal } from "../text/refusal";

/** Fetches one of the app's own files. Any failure is a Refusal with the code "offline". */
export async function fetchFile(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw offlineRefusal();
  return response;
}
