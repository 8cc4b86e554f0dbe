"""Sound that is built a sentence at a time, so that each caption's times are known and not guessed."""

import html
import wave
from pathlib import Path

SAMPLE_BYTES = 2


def timestamp(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"


class Recording:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._samples = bytearray()
        self._cues: list[str] = []

    @property
    def seconds(self) -> float:
        return len(self._samples) / SAMPLE_BYTES / self._rate

    @property
    def captions(self) -> str:
        return "\n\n".join(["WEBVTT", *self._cues]) + "\n"

    def pause(self, seconds: float) -> None:
        self._samples += bytes(round(seconds * self._rate) * SAMPLE_BYTES)

    def add(self, sentence: str, samples: bytes) -> None:
        start = self.seconds
        self._samples += samples
        # The caption stays up through the breath, which gives a slow reader longer.
        self.pause(0.35)
        self._cues.append(f"{timestamp(start)} --> {timestamp(self.seconds)}\n{html.escape(sentence, quote=False)}")

    def save(self, path: Path) -> None:
        with wave.open(str(path), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(SAMPLE_BYTES)
            file.setframerate(self._rate)
            file.writeframes(self._samples)
