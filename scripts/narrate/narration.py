"""What a clip says and shows, as its TOML file gives it."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

# The foot of the picture is left clear for captions.
MOST_ROWS = 4


@dataclass(frozen=True)
class Row:
    label: str
    say: str
    value: str = ""
    bar: float = 0  # The length of the bar under the words, from 0 to 1.


@dataclass(frozen=True)
class Slide:
    title: str
    say: str
    rows: list[Row]


@dataclass(frozen=True)
class Step:
    """Some sentences, and the slide with as many of its rows as have appeared by then."""

    say: str
    slide: Slide | None = None
    shown: int = 0

    @property
    def sentences(self) -> list[str]:
        return re.split(r"(?<=[.?!]) ", self.say)


@dataclass(frozen=True)
class Narration:
    paragraphs: list[list[Step]]
    colour: str

    @property
    def steps(self) -> list[Step]:
        return [step for paragraph in self.paragraphs for step in paragraph]

    @property
    def transcript(self) -> str:
        return "\n\n".join(" ".join(step.say for step in paragraph) for paragraph in self.paragraphs) + "\n"


def read_narration(path: Path) -> Narration:
    source = tomllib.loads(path.read_text(encoding="utf-8"))
    if ("paragraphs" in source) == ("slide" in source):
        raise ValueError("Give either paragraphs, for audio, or [[slide]] tables, for video.")
    paragraphs = [[Step(text)] for text in source.get("paragraphs", [])]
    for table in source.get("slide", []):
        slide = Slide(table["title"], table["say"], [Row(**row) for row in table.get("rows", [])])
        if len(slide.rows) > MOST_ROWS:
            raise ValueError(f"The slide “{slide.title}” has more than {MOST_ROWS} rows. Split it in two.")
        words = [slide.say, *(row.say for row in slide.rows)]
        paragraphs.append([Step(say, slide, shown) for shown, say in enumerate(words)])
    return Narration(paragraphs, source.get("colour", "#5b36b0"))
