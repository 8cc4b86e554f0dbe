import { type ReactElement, useEffect, useState } from "react";
import { t } from "../text/words";
import { IconButton } from "./Button";
import { speak, stopSpeaking } from "./speech";
import { attempt } from "./Toast";

interface Props {
  text: string;
  language?: string;
  label?: string;
}

export function ReadAloud({ text, language = "", label = t("Read aloud") }: Props): ReactElement {
  const [spoken, setSpoken] = useState<string | null>(null);
  const isSpeaking = spoken === text;
  useEffect(() => (isSpeaking ? stopSpeaking : undefined), [isSpeaking]);

  function start(): void {
    speak(text, language, () => setSpoken(null));
    setSpoken(text);
  }

  return (
    <IconButton
      icon="sound"
      label={label}
      aria-pressed={isSpeaking}
      onClick={() => (isSpeaking ? setSpoken(null) : attempt(start))}
    />
  );
}
