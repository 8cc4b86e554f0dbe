import { type ReactElement, useEffect, useState } from "react";
import { useAnswer } from "../../device/studyData";
import { languageName } from "../../text/languageName";
import { t } from "../../text/words";
import { useCell } from "../../ui/cell";
import { SelectField } from "../../ui/Field";
import { ReadAloud } from "../../ui/ReadAloud";
import { Screen } from "../../ui/Screen";
import { listedVoices, pickVoice, speak, stopSpeaking } from "../../ui/speech";
import { attempt } from "../../ui/Toast";
import { voiceChoices } from "../../ui/voiceChoices";
import { voicesFor } from "../../ui/voices";

const [best, none] = ["best", "none"];

/** A voice for English, and for each language of the learner's stacks. */
export default function VoicesScreen(): ReactElement {
  const stacks = useAnswer("stacks", {});
  const chosen = Object.keys(useCell(voiceChoices));
  const [earlier] = useState(chosen);
  const [voices, setVoices] = useState(listedVoices);
  useEffect(() => {
    const refresh = (): void => setVoices(listedVoices());
    refresh();
    window.speechSynthesis?.addEventListener("voiceschanged", refresh);
    return () => {
      window.speechSynthesis?.removeEventListener("voiceschanged", refresh);
      stopSpeaking();
    };
  }, []);
  const studied = stacks.flatMap(({ frontLanguage, backLanguage }) => [frontLanguage, backLanguage]);
  const languages = [...new Set(["en", ...studied, ...earlier])].filter(Boolean);
  return (
    <Screen title={t("Voices")} back={{ to: "/me", label: t("Me") }}>
      <p>{t("Choose who reads to you. Swot uses only the voices on this device, so your words never leave it.")}</p>
      <ul className="pile">
        {languages.map((language) => (
          <li key={language} className="panel">
            <VoiceChoice language={language} voices={voicesFor(language, voices)} />
          </li>
        ))}
      </ul>
      <p className="soft small">{t("Give a stack a language, and that language appears here.")}</p>
    </Screen>
  );
}

function VoiceChoice({ language, voices }: { language: string; voices: SpeechSynthesisVoice[] }): ReactElement {
  const choice = useCell(voiceChoices)[language];
  const name = languageName(language);
  const [first] = voices;
  if (!first) {
    return (
      <>
        <strong>{name}</strong>
        <p className="soft">
          {t("This device has no voice for this language. You can add one in its speech settings.")}
        </p>
      </>
    );
  }
  // A language's own name for itself, and counting, need no translator.
  const sample = `${languageName(language, language)}. 1, 2, 3, 4, 5.`;

  function pick(value: string): void {
    pickVoice(language, value === best ? undefined : value !== none && value);
    if (value !== none) attempt(() => speak(sample, language, () => {}));
  }

  return (
    <div className="beside">
      <div className="grow">
        <SelectField
          label={name}
          options={[
            [best, t("Let Swot choose ({voice})", { voice: first.name })],
            ...voices.map((voice): [string, string] => [voice.voiceURI, voice.name]),
            [none, t("No voice")],
          ]}
          value={choice === false ? none : (voices.find(({ voiceURI }) => voiceURI === choice)?.voiceURI ?? best)}
          onChange={pick}
        />
      </div>
      {choice !== false && (
        <ReadAloud text={sample} language={language} label={t("Hear the voice for {language}", { language: name })} />
      )}
    </div>
  );
}
