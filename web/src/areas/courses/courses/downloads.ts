// Downloaded media is kept in IndexedDB and played from blob: addresses, which can be sought in with no server.
import { type KeptFiles, keepFiles } from "../../../device/blobs";
import { inStore } from "../../../device/downloadStore";
import { readLocal, writeLocal } from "../../../device/localStore";
import type { Course } from "../../../rules/courses";
import { offlineRefusal } from "../../../text/refusal";
import { Cell } from "../../../ui/cell";
import { fetchFile } from "../../../ui/fetchFile";

/** A course as the server gives it. */
export interface Edition {
  version: string;
  course: Course;
  files: { name: string; size: number }[];
  isDraft?: boolean;
}

/** The version of each course that is downloaded. */
export const downloads = new Cell(readLocal<Record<string, string>>("downloads") ?? {});

export function serverAddress({ course, version, isDraft }: Edition, file: string): string {
  return `/api/v1/courses/${course.id}/media/${file}?version=${version}${isDraft ? "&draft=1" : ""}`;
}

function note(id: string, version: string | null): void {
  const { [id]: _, ...others } = downloads.get();
  downloads.set(version ? { ...others, [id]: version } : others);
  writeLocal("downloads", downloads.get());
}

/** Stores the whole course or nothing. */
export async function download(edition: Edition, onProgress: (bytes: number) => void): Promise<void> {
  const files: Record<string, Blob> = {};
  let done = 0;
  for (const { name, size } of edition.files) {
    const response = await fetchFile(serverAddress(edition, name));
    const blob = await response.blob().catch(() => null);
    if (!blob) throw offlineRefusal();
    files[name] = blob;
    done += size;
    onProgress(done);
  }
  await keepFiles(files, (files) => inStore("readwrite", (store) => store.put({ edition, files }, edition.course.id)));
  note(edition.course.id, edition.version);
}

export async function removeDownload(id: string): Promise<void> {
  await inStore("readwrite", (store) => store.delete(id));
  note(id, null);
}

export async function downloaded(id: string): Promise<{ edition: Edition; files: KeptFiles } | undefined> {
  return downloads.get()[id] ? inStore("readonly", (store) => store.get(id)) : undefined;
}
