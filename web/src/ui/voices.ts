// Which of a device's voices should read a language. Browsers list joke voices, and some that are not there at all.
import type { VoiceChoices } from "./voiceChoices";

export type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "voiceURI" | "localService" | "default">;

export interface Device<Listed extends Voice> {
  voices: Listed[];
  choices: VoiceChoices;
  /** Android lists each language that it could download, and speaks one that it lacks with another's voice. */
  listsAbsentVoices: boolean;
  /** The language that the device is set to. */
  language: string;
}

/** Apple's, by name. Safari translates the names, but not their addresses. */
const novelty =
  /(^|\.)(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|(pipe )?organ|princess|superstar|trinoids|whisper|wobble|zarvox)($| \()/i;
/** These can be understood, but any other is better. eSpeak's variants have a plus in their names. */
const robotic =
  /(^|\.)(eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)($| \()|eloquence|\+/i;
const natural = /premium|enhanced|natural/i;

/** Three-letter countries that do not begin with their two letters. */
const countries: Record<string, string> = {
  CHN: "CN",
  JPN: "JP",
  KOR: "KR",
  MEX: "MX",
  POL: "PL",
  PRT: "PT",
  SWE: "SE",
};
const sameLanguages: Record<string, string> = { cmn: "zh", no: "nb" };

/** The countries whose voices come first, where a language does not name one. */
const homes: Record<string, string[]> = { en: ["GB"], zh: ["CN", "SG", "TW"], "zh-hant": ["TW", "CN"] };

interface Tag {
  language: string;
  country: string;
}

/** Reads `en-GB`, and Android's `en_GB`, `zh_CN_#Hans`, `eng-US-f000` and `deu-DEU-default`. */
export function readTag(tag: string): Tag {
  const [first = "", ...rest] = tag.split(/[-_#]+/);
  const given = rest.find((part) => /^[a-z]{2,3}$/i.test(part))?.toUpperCase() ?? "";
  const country = countries[given] ?? given.slice(0, 2);
  const short = shortName(first.toLowerCase());
  const language = sameLanguages[short] ?? short;
  // Hong Kong's Chinese voice speaks Cantonese.
  return { language: language === "zh" && country === "HK" ? "yue" : language, country };
}

function shortName(language: string): string {
  try {
    return new Intl.Locale(language).language;
  } catch {
    return language;
  }
}

function countriesFor(tag: string): string[] {
  const { language, country } = readTag(tag);
  const home = homes[tag.toLowerCase()] ?? homes[language] ?? [likeliestCountry(language)];
  return country ? [country, ...home] : home;
}

function likeliestCountry(language: string): string {
  try {
    return new Intl.Locale(language).maximize().region ?? "";
  } catch {
    return "";
  }
}

function isLike(pattern: RegExp, { name, voiceURI }: Voice): boolean {
  return pattern.test(name) || pattern.test(voiceURI);
}

/** The voices that could read a language, the best first. Those that send the text to their makers are left out. */
export function voicesFor<Listed extends Voice>(tag: string, voices: Listed[]): Listed[] {
  const { language } = readTag(tag);
  const wanted = countriesFor(tag);
  function rank(voice: Voice): number {
    const place = wanted.indexOf(readTag(voice.lang).country);
    const distance = place < 0 ? wanted.length : place;
    return (
      100 * Number(isLike(robotic, voice)) +
      4 * distance -
      2 * Number(isLike(natural, voice)) -
      Number(voice.default === true)
    );
  }
  return voices
    .filter((voice) => voice.localService && readTag(voice.lang).language === language && !isLike(novelty, voice))
    .map((voice) => ({ voice, rank: rank(voice) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ voice }) => voice);
}

/** The voice to read with. When `isSure` is false, only the learner's ear can tell whether it is installed. */
export function chooseVoice<Listed extends Voice>(
  tag: string,
  device: Device<Listed>,
): { voice: Listed; isSure: boolean } | null {
  const choice = device.choices[tag];
  const all = choice === false ? [] : voicesFor(tag, device.voices);
  const picked = all.find(({ voiceURI }) => choice !== undefined && voiceURI === choice);
  const voice = picked ?? all[0];
  if (!voice) return null;
  const isOwn = ["en", readTag(device.language).language].includes(readTag(tag).language);
  return { voice, isSure: !device.listsAbsentVoices || isOwn || picked !== undefined };
}
