// A private session in WebKit will not put a Blob in IndexedDB, but takes its bytes.

export type KeptFile = Blob | { type: string; bytes: ArrayBuffer };
export type KeptFiles = Record<string, KeptFile>;

/** Blobs are tried first, since reading one back does not load it into memory. */
export async function keepFiles(
  files: Record<string, Blob>,
  write: (kept: KeptFiles) => Promise<unknown>,
): Promise<void> {
  try {
    await write(files);
  } catch {
    const kept: KeptFiles = {};
    for (const [name, file] of Object.entries(files)) kept[name] = { type: file.type, bytes: await file.arrayBuffer() };
    await write(kept);
  }
}

export function asBlob(kept: KeptFile): Blob {
  return kept instanceof Blob ? kept : new Blob([kept.bytes], { type: kept.type });
}
