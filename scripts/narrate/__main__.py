"""Turns COURSE/narration/NAME.toml into the clip, captions and transcript in COURSE/media."""

import argparse
import sys
import tempfile
from pathlib import Path

from .encoding import encode_audio, encode_video
from .narration import Narration, read_narration
from .recording import Recording
from .slides import draw_slide
from .voice import Voice


def narrate(narration: Narration, voice: Voice, target: Path, threads: int) -> float:
    """Writes the files that share the target's name, and gives the clip's length in seconds."""
    recording = Recording(voice.rate)
    pictures: list[tuple[str, float]] = []
    recording.pause(0.3)
    for step in narration.steps:
        for sentence in step.sentences:
            recording.add(sentence, voice.say(sentence))
        recording.pause(0.35)
        if step.slide:
            pictures.append((draw_slide(step.slide, step.shown, narration.colour), recording.seconds))

    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        sound = Path(folder, "sound.wav")
        recording.save(sound)
        if first := narration.steps[0].slide:
            encode_video(sound, pictures, target.with_suffix(".mp4"), threads)
            poster = draw_slide(first, len(first.rows), narration.colour)
            target.with_suffix(".svg").write_text(poster, encoding="utf-8")
        else:
            encode_audio(sound, target.with_suffix(".mp3"), threads)
    target.with_suffix(".vtt").write_text(recording.captions, encoding="utf-8")
    target.with_suffix(".txt").write_text(narration.transcript, encoding="utf-8")
    return recording.seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.narrate", description=__doc__)
    parser.add_argument("--voice", type=Path, required=True, help="a Piper .onnx file, with its .onnx.json beside it")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("narrations", type=Path, nargs="+")
    arguments = parser.parse_args()

    voice = Voice(arguments.voice, arguments.threads)
    for path in arguments.narrations:
        try:
            narration = read_narration(path)
        except KeyError as key:
            sys.exit(f"{path}: A slide has no {key}.")
        except (OSError, TypeError, ValueError) as error:
            sys.exit(f"{path}: {error}")
        seconds = narrate(narration, voice, path.resolve().parent.parent / "media" / path.name, arguments.threads)
        print(f"{path}: {seconds:.0f} seconds")


if __name__ == "__main__":
    main()
