import { type ReactElement, useEffect } from "react";
import type { Ask } from "../../../rules/cards";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { speak, stopSpeaking } from "../../../ui/speech";
import { attemptAsync } from "../../../ui/Toast";
import { play, stopPlaying } from "../media/player";
import { FaceView } from "./Prompt";

/** Says the word to spell, or shows it for a moment. Its meaning tells it from words that sound the same. */
export function SpellCue({ ask, isLooking }: { ask: Ask; isLooking: boolean }): ReactElement {
  const { cue, recording, expected, reveal, prompt } = ask;

  async function say(): Promise<void> {
    if (cue === "recording") await play(recording);
    if (cue === "voice") speak(expected, reveal.language, () => {});
  }

  useEffect(() => {
    void attemptAsync(say);
    return () => {
      stopPlaying();
      stopSpeaking();
    };
  }, []);

  return (
    <div className="panel pile asked spell-cue">
      <h2 className="soft small">{cue === "look" ? t("Look, cover, write, check") : t("Type what you hear")}</h2>
      {isLooking && (
        <p className="to-spell" dir="auto" lang={reveal.language || undefined} role="status">
          {expected}
        </p>
      )}
      {cue !== "look" && (
        <Button icon="sound" onMouseDown={(event) => event.preventDefault()} onClick={() => attemptAsync(say)}>
          {t("Hear it again")}
        </Button>
      )}
      {prompt.words && <FaceView face={prompt} className="soft" />}
      {isLooking && (
        <p className="soft small">{t("This device has no voice for this word, so it is shown instead.")}</p>
      )}
    </div>
  );
}
