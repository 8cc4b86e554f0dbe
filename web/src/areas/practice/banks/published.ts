// The banks that the operator has published are kept on the device with their pictures, so that they work offline.
import type { Routes } from "swot-api";
import { api, send } from "../../../device/api";
import { asBlob, type KeptFiles, keepFiles } from "../../../device/blobs";
import { inStore } from "../../../device/downloadStore";
import { readLocal, writeLocal } from "../../../device/localStore";
import { Refusal } from "../../../text/refusal";
import { Cell } from "../../../ui/cell";
import { keptPictures } from "../questions/pictures";
import type { Bank } from "./bank";

export type Published = Routes["GET /api/v1/published-banks/:id"]["reply"];
type Copy = { bank: Published; pictures: KeptFiles };

/** A bigger bank is fetched only once it has been opened. */
const mostUnasked = 5000;

/** What was last heard. */
export const publishedBanks = new Cell(readLocal<Bank[]>("banks") ?? []);
/** The version of each bank that is on this device. */
export const keptBanks = new Cell(readLocal<Record<string, number>>("keptBanks") ?? {});

function note(id: string, version: number | null): void {
  const { [id]: _, ...others } = keptBanks.get();
  keptBanks.set(version === null ? others : { ...others, [id]: version });
  writeLocal("keptBanks", keptBanks.get());
}

async function download(id: string): Promise<Copy> {
  const bank = await api("GET /api/v1/published-banks/:id", undefined, { id });
  const pictures: Record<string, Blob> = {};
  for (const picture of bank.pictures) {
    const bytes = await send("GET /api/v1/question-pictures/:id", undefined, { id: picture });
    // A browser tells every other kind of picture from its bytes.
    const isDrawing = new TextDecoder().decode(bytes.slice(0, 64)).trimStart().startsWith("<");
    pictures[picture] = new Blob([bytes.slice()], { type: isDrawing ? "image/svg+xml" : "image/png" });
  }
  // With no room to keep it, it can still be practised online.
  await keepFiles(pictures, (pictures) =>
    inStore("readwrite", (store) => store.put({ bank, pictures }, `bank:${id}`)),
  ).then(
    () => note(id, bank.version),
    () => null,
  );
  return { bank, pictures };
}

const downloads = new Map<string, Promise<Copy>>();

function downloadOnce(id: string): Promise<Copy> {
  const copy = downloads.get(id) ?? download(id).finally(() => downloads.delete(id));
  downloads.set(id, copy);
  return copy;
}

async function hearOfBanks(): Promise<Bank[] | null> {
  const list = await api("GET /api/v1/published-banks", undefined).catch(() => null);
  if (!list) return null;
  publishedBanks.set(list.items);
  writeLocal("banks", list.items.length > 0 ? list.items : null);
  return list.items;
}

/** Brings this device's copies up to date, if the server can be reached. */
export async function refreshPublished(): Promise<void> {
  const banks = await hearOfBanks();
  if (!banks) return;
  for (const id of Object.keys(keptBanks.get()).filter((id) => !banks.some((bank) => bank.id === id))) {
    note(id, null);
    await inStore("readwrite", (store) => store.delete(`bank:${id}`)).catch(() => null);
  }
  for (const { id, version, count } of banks) {
    const kept = keptBanks.get()[id];
    if (kept !== version && (kept !== undefined || count <= mostUnasked)) await downloadOnce(id).catch(() => null);
  }
}

/** The copy on this device if it is as new as was last heard, and otherwise the server's. */
export async function openPublished(id: string): Promise<Published> {
  const kept: Copy | undefined =
    id in keptBanks.get()
      ? await inStore("readonly", (store) => store.get(`bank:${id}`)).catch(() => undefined)
      : undefined;
  const { bank, pictures } =
    kept && kept.bank.version === publishedBanks.get().find((each) => each.id === id)?.version
      ? kept
      : await downloadOnce(id).catch((error) =>
          kept && error instanceof Refusal && error.code === "offline" ? kept : Promise.reject(error),
        );
  for (const [picture, blob] of Object.entries(pictures)) {
    if (!keptPictures.has(picture)) keptPictures.set(picture, URL.createObjectURL(asBlob(blob)));
  }
  return bank;
}
