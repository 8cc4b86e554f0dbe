import { Refusal } from "./refusal";

/** Reads text aloud. Only voices on the device are used, since the others send the text to their makers. */
export function speak(text: string, language: string, onEnd: () => void): void {
  const wanted = (language || "en-GB").toLowerCase();
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.toLowerCase().replace("_", "-");
  const voice =
    voices.find((each) => tagOf(each) === wanted) ??
    voices.find((each) => tagOf(each).split("-")[0] === wanted.split("-")[0]);
  if (!voice) {
    throw new Refusal("noVoice", "This device has no voice for this language. You can add one in its speech settings.");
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
