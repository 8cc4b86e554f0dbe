import { type ReactElement, useEffect } from "react";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Icon } from "../../../ui/Icon";
import { attemptAsync } from "../../../ui/Toast";
import type { MediaAt } from "./files";
import { play, playing, stopPlaying } from "./player";

export function Sound({ id, mediaAt }: { id: string; mediaAt?: MediaAt }): ReactElement {
  const isPlaying = useCell(playing) === id;
  useEffect(() => () => void (playing.get() === id && stopPlaying()), [id]);
  return (
    <button
      type="button"
      className="icon-button sound"
      aria-label={t("Play the sound")}
      aria-pressed={isPlaying}
      // The card that it stands on must not take this for a tap or a swipe.
      onPointerDown={(event) => event.stopPropagation()}
      onClick={(event) => {
        event.stopPropagation();
        if (isPlaying) stopPlaying();
        else void attemptAsync(() => play([id], mediaAt));
      }}
    >
      <Icon name={isPlaying ? "pause" : "play"} />
    </button>
  );
}
