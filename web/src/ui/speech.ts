import { Refusal } from "../text/refusal";
import { t } from "../text/words";

/** Voices are named by country where a stack names a script, and Hong Kong's Chinese voice speaks Cantonese. */
const voiceTags: Record<string, string[]> = {
  zh: ["zh-cn", "cmn", "zh-tw", "zh-sg"],
  "zh-hans": ["zh-cn", "cmn", "zh-sg", "zh-tw"],
  "zh-hant": ["zh-tw", "cmn", "zh-cn"],
  en: ["en-gb", "en"],
  no: ["nb", "no"],
};

/** Only voices on the device are used, since the others send the text to their makers. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const wanted = (language || "en").toLowerCase();
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  return (voiceTags[wanted] ?? [wanted, wanted.split("-")[0]])
    .map((tag) => voices.find((voice) => `${voice.lang.toLowerCase().replace("_", "-")}-`.startsWith(`${tag}-`)))
    .find(Boolean);
}

export function canSpeak(language: string): boolean {
  return voiceFor(language) !== undefined;
}

export function speak(text: string, language: string, onEnd: () => void): void {
  const voice = voiceFor(language);
  if (!voice) {
    throw new Refusal(
      "noVoice",
      t("This device has no voice for this language. You can add one in its speech settings."),
    );
  }
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9, onend: onEnd, onerror: onEnd });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function stopSpeaking(): void {
  window.speechSynthesis?.cancel();
}

// Some browsers load their voices only after they are first asked for.
window.speechSynthesis?.getVoices();
