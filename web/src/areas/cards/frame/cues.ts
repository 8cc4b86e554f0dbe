// A framed card's sounds and spoken words. The app plays them, and the frame only has their buttons.
import type { CardFace } from "../../../rules/types";
import { t } from "../../../text/words";
import { canSpeak, speak } from "../../../ui/speech";
import type { MediaAt } from "../media/files";
import { play } from "../media/player";
import { escaped } from "../sides/markup";
import { wordsOf } from "./wordsOf";

export type Cue = { sound: string } | { words: string; language: string };

const marks =
  /<audio\b[^<>]*?\ssrc="([^"]*)"[^<>]*>(?:<\/audio>)?|<span class="swot-tts" lang="([^"]*)"[^<>]*>([^<]*)<\/span>/g;

/** The HTML with a button for each cue. Those in a script's strings get one too, since it may draw them. */
export function withButtons(html: string, files: CardFace["files"]): { html: string; cues: Cue[] } {
  const cues: Cue[] = [];
  const drawn = html.replace(marks, (_, source: string | undefined, language = "", words = "") => {
    const name = wordsOf(source ?? "");
    const sound = files.find((file) => file.name === name)?.id ?? name;
    cues.push(source === undefined ? { words: wordsOf(words), language } : { sound });
    const label = escaped(source === undefined ? t("Read aloud") : t("Play the sound"));
    const sign = '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M7 4v16l14-8z"/></svg>' as const;
    return `<button type="button" data-swot-cue="${cues.length - 1}" aria-label="${label}">${sign}</button>` as const;
  });
  return { html: drawn, cues };
}

export async function playCue(cue: Cue, mediaAt?: MediaAt): Promise<void> {
  if ("sound" in cue) await play([cue.sound], mediaAt);
  else speak(cue.words, cue.language, () => {});
}

/** Plays what a face starts with. One that cannot be had says why when its button is pressed. */
export function playUnasked(cues: Cue[], mediaAt?: MediaAt): void {
  const sounds = new Set(cues.flatMap((cue) => ("sound" in cue ? cue.sound : [])));
  const [first] = cues;
  if (sounds.size > 0) play([...sounds], mediaAt).catch(() => null);
  else if (first && "words" in first && canSpeak(first.language)) void playCue(first);
}
