import { voiceChoices } from "../ui/voiceChoices";
import { readLocal, writeLocal } from "./localStore";

/** Voices belong to the device, as colours do, and not to whoever is signed in. */
export function keepVoiceChoices(): void {
  voiceChoices.set(readLocal("voices") ?? {});
  voiceChoices.watch(() => writeLocal("voices", voiceChoices.get()));
}
