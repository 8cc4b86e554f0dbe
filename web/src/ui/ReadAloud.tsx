import { type ReactElement, useEffect, useState } from "react";
import { languageName } from "../text/languageName";
import { t } from "../text/words";
import { Button, IconButton } from "./Button";
import { Dialog } from "./Dialog";
import { pickVoice, speak, stopSpeaking, voiceFor } from "./speech";
import { attempt } from "./Toast";

interface Props {
  text: string;
  language?: string;
  label?: string;
}

export function ReadAloud({ text, language = "", label = t("Read aloud") }: Props): ReactElement {
  const [spoken, setSpoken] = useState<string | null>(null);
  const [doubted, setDoubted] = useState<SpeechSynthesisVoice | null>(null);
  const isSpeaking = spoken === text;
  useEffect(() => (isSpeaking ? stopSpeaking : undefined), [isSpeaking]);

  function start(): void {
    speak(text, language, () => setSpoken(null));
    setSpoken(text);
    const chosen = voiceFor(language);
    if (chosen?.isSure === false) setDoubted(chosen.voice);
  }

  function settle(voice: string | false): void {
    pickVoice(language, voice);
    setDoubted(null);
  }

  return (
    <>
      <IconButton
        icon="sound"
        label={label}
        aria-pressed={isSpeaking}
        onClick={() => (isSpeaking ? setSpoken(null) : attempt(start))}
      />
      {doubted && (
        <Dialog
          title={t("Did that sound like {language}?", { language: languageName(language) })}
          onClose={() => setDoubted(null)}
        >
          <p>
            {t(
              "This device uses an English voice for a language that it has not downloaded. You can add the language in its text-to-speech settings, and change your answer in Me, Voices.",
            )}
          </p>
          <div className="buttons">
            <Button onClick={() => settle(false)}>{t("No, turn it off")}</Button>
            <Button look="main" onClick={() => settle(doubted.voiceURI)}>
              {t("Yes, use it")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
