import type { FrameFile } from "../messages";

let addressesById = new Map<string, string>();
let idsByName = new Map<string, string>();

/** Takes the files of the next face, and lets go of all others. */
export function holdFiles(files: FrameFile[]): void {
  const next = new Map<string, string>();
  for (const { id, blob } of files) next.set(id, next.get(id) ?? addressesById.get(id) ?? URL.createObjectURL(blob));
  for (const [id, address] of addressesById) if (!next.has(id)) URL.revokeObjectURL(address);
  addressesById = next;
  idsByName = new Map(files.map(({ name, id }) => [name, id]));
}

/** What to put in place of an address that a card gives. One on another site has nothing. */
export function addressOf(given: string): string | undefined {
  if (/^(data:|blob:|#)/.test(given)) return given;
  return addressesById.get(idsByName.get(given) ?? idsByName.get(decoded(given)) ?? "");
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
