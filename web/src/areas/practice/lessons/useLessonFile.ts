import { resource } from "../../../rules/module";
import { fetchFile } from "../../../ui/fetchFile";

const files = new Map<string, () => Uint8Array>();

async function load(subject: string): Promise<Uint8Array> {
  const response = await fetchFile(`/content/lessons/${subject}.txt`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A subject's lessons. A component that asks for them waits until they have come. */
export function useLessonFile(subject: string): Uint8Array {
  const read = files.get(subject) ?? resource(() => load(subject));
  files.set(subject, read);
  return read();
}
