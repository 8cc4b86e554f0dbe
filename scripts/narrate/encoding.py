"""Packs a recording into files that are small enough to download on a phone, and that every browser plays."""

import subprocess
from pathlib import Path

FRAME_RATE = 4
# Seeking decodes from the last key frame. At this frame rate, even distant ones are quick to reach.
SECONDS_BETWEEN_KEY_FRAMES = 20


def run_ffmpeg(inputs: list[str], settings: str, output: Path, threads: int) -> None:
    common = f"-threads {threads} -ac 1 -b:a 32k -map_metadata -1"
    command = ["ffmpeg", "-nostdin", "-y", "-v", "error", *inputs, *f"{settings} {common}".split(), str(output)]
    subprocess.run(command, check=True)


def encode_audio(sound: Path, output: Path, threads: int) -> None:
    run_ffmpeg(["-i", str(sound)], "-c:a libmp3lame", output, threads)


def encode_video(sound: Path, pictures: list[tuple[str, float]], output: Path, threads: int) -> None:
    """Each picture is an SVG document, with the second at which it ends. Its frames are written beside the sound."""
    frame = 0
    for index, (svg, end) in enumerate(pictures):
        still = sound.with_name(f"still-{index}.png")
        subprocess.run(["rsvg-convert", "-o", str(still)], input=svg.encode(), check=True)
        while frame < end * FRAME_RATE:
            sound.with_name(f"{frame}.png").hardlink_to(still)
            frame += 1
    inputs = ["-framerate", str(FRAME_RATE), "-i", str(sound.with_name("%d.png")), "-i", str(sound)]
    settings = (
        f"-c:v libx264 -profile:v main -tune stillimage -crf 30 -g {FRAME_RATE * SECONDS_BETWEEN_KEY_FRAMES}"
        " -pix_fmt yuv420p -c:a aac -movflags +faststart"
    )
    run_ffmpeg(inputs, settings, output, threads)
