"""Speech from a Piper voice. Only this file needs what requirements.txt lists."""

import json
import re
from pathlib import Path

import onnxruntime  # type: ignore[import-not-found, import-untyped, unused-ignore]
import piper  # type: ignore[import-not-found, unused-ignore]

# A little slower than the voice's own pace, for listeners who are reading along.
LENGTH_SCALE = 1.08


class Voice:
    def __init__(self, model: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
        self.rate: int = config.sample_rate
        self._voice = piper.PiperVoice(session=onnxruntime.InferenceSession(model, options), config=config)

    def say(self, sentence: str) -> bytes:
        """Mono 16-bit samples."""
        # Left alone, the voice reads £20 as "pound twenty", and the emergency number as "nine hundred and ninety-nine".
        spoken = re.sub(r"£(\d+(?:,\d{3})*)", r"\1 pounds", sentence).replace("all 999", "all nine nine nine")
        chunks = self._voice.synthesize(spoken, piper.SynthesisConfig(length_scale=LENGTH_SCALE, volume=0.85))
        return b"".join(chunk.audio_int16_bytes for chunk in chunks)
