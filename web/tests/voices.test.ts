import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice, type Device, readTag, type Voice, voicesFor } from "../src/ui/voices";

function voice(name: string, lang: string, more: Partial<Voice> = {}): Voice {
  return { name, lang, voiceURI: name, localService: true, default: false, ...more };
}

const names = (tag: string, voices: Voice[]): string[] => voicesFor(tag, voices).map(({ name }) => name);

test("Android's tags are read as the usual ones are", () => {
  const tags = {
    "en-GB": "en GB",
    en_US: "en US",
    "eng-US-f000": "en US",
    "deu-DEU-default": "de DE",
    "zho-CHN-default": "zh CN",
    "zh_CN_#Hans": "zh CN",
    "cmn-Hant-TW": "zh TW",
    "zh-HK": "yue HK",
    "nob-NO": "nb NO",
    no: "nb ",
    "": " ",
  };
  for (const [tag, expected] of Object.entries(tags)) equal(Object.values(readTag(tag)).join(" "), expected);
});

test("a joke voice is never offered, whatever its name is translated to, and a robot comes last", () => {
  const mac = [
    voice("Albert", "en-US"),
    voice("Bad News", "en-US"),
    voice("Bulles", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" }),
    voice("Eddy (English (United Kingdom))", "en-GB"),
    voice("Samantha", "en-US", { default: true }),
    voice("Daniel", "en-GB"),
    voice("Daniel (Enhanced)", "en-GB"),
    voice("Google UK English Female", "en-GB", { localService: false }),
  ];
  deepEqual(names("en", mac), ["Daniel (Enhanced)", "Daniel", "Samantha", "Eddy (English (United Kingdom))"]);
  equal(names("en-US", mac)[0], "Samantha");
  deepEqual(names("en", mac.slice(0, 3)), []);
});

test("a language is read by its own country's voice, and Mandarin never in Cantonese", () => {
  const voices = ["fr-CA", "fr-FR", "zh-HK", "zh-TW", "zh-CN", "fry-NL"].map((lang) => voice(lang, lang));
  deepEqual(names("fr", voices), ["fr-FR", "fr-CA"]);
  deepEqual(names("zh-Hans", voices), ["zh-CN", "zh-TW"]);
  deepEqual(names("zh-Hant", voices), ["zh-TW", "zh-CN"]);
});

test("on Android a foreign voice is in doubt until the learner has heard it", () => {
  const voices = [voice("English", "eng-US-f000"), voice("French", "fra-FR-f000"), voice("Polish", "pl_PL")];
  const android: Device<Voice> = { voices, choices: {}, listsAbsentVoices: true, language: "pl-PL" };
  deepEqual(
    ["en", "pl", "fr", "de"].map((tag) => chooseVoice(tag, android)?.isSure),
    [true, true, false, undefined],
  );
  equal(chooseVoice("fr", { ...android, listsAbsentVoices: false })?.isSure, true);
  equal(chooseVoice("fr", { ...android, choices: { fr: "French" } })?.isSure, true);
  equal(chooseVoice("fr", { ...android, choices: { fr: false } }), null);
});

test("the learner's pick is used for as long as the device has it", () => {
  const voices = [voice("Daniel", "en-GB"), voice("Karen", "en-AU")];
  const device: Device<Voice> = { voices, choices: { en: "Karen" }, listsAbsentVoices: false, language: "en-GB" };
  equal(chooseVoice("en", device)?.voice.name, "Karen");
  equal(chooseVoice("en", { ...device, voices: voices.slice(0, 1) })?.voice.name, "Daniel");
});
