// One sound at a time, through one element: a phone lets it play again unasked once a tap has started it.

import { Refusal } from "../../../text/refusal";
import { t } from "../../../text/words";
import { Cell } from "../../../ui/cell";
import { stopSpeaking } from "../../../ui/speech";
import { addressOf, type MediaAt, ownFile } from "./files";

/** The id of the sound that is playing. */
export const playing = new Cell<string | null>(null);

const audio = new Audio();
let turn = 0;
let finish = (): void => {};

export function stopPlaying(): void {
  turn += 1;
  audio.pause();
  finish();
  playing.set(null);
}

/** Plays sounds one after another, until they end or something else is played. */
export async function play(ids: string[], mediaAt?: MediaAt): Promise<void> {
  stopPlaying();
  stopSpeaking();
  const own = turn;
  try {
    for (const id of ids) {
      if (own !== turn) return;
      playing.set(id);
      const address = mediaAt ? mediaAt(id) : await addressOf(await ownFile(id));
      if (own === turn) await playAt(address);
      URL.revokeObjectURL(address);
    }
  } finally {
    if (own === turn) playing.set(null);
  }
}

function playAt(address: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Refusal("cannotPlay", t("This browser cannot play this sound.")));
    finish = resolve;
    Object.assign(audio, { src: address, onended: () => resolve(), onerror: fail });
    audio.play().catch((error) => (error.name === "NotSupportedError" ? fail() : resolve()));
  });
}
