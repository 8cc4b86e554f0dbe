"""How often the pad offers the character that was drawn, for the commonest characters of simplified Chinese.

They are ranked by Unihan's kHanyuPinlu. Each is drawn along the middles of its strokes, once exactly and once
unsteadily. Neither is anybody's handwriting. SWOT_STROKES names a copy of github.com/skishore/makemeahanzi.
"""

import bz2
import os
import random
import re
import tempfile
from pathlib import Path

from bench.figure import Figure
from e2e.server import Server

Strokes = list[list[int]]

COUNT = 1000
READINGS = Path("/usr/share/unicode/Unihan_Readings.txt.bz2")
MODELS = {
    "the Chinese model alone": "/usr/share/tegaki/models/zinnia/handwriting-zh_CN.model",
    "the Japanese model alone": "/usr/share/tegaki/models/zinnia/handwriting-ja.model",
    "both models": None,
}


def commonest() -> list[str]:
    """Those outside GB 2312 are traditional forms, which Unihan gives the counts of their simplified ones."""
    rows = re.findall(r"^U\+(\w+)\tkHanyuPinlu\t(.*)$", bz2.decompress(READINGS.read_bytes()).decode(), re.MULTILINE)
    uses = {chr(int(code, 16)): sum(map(int, re.findall(r"\d+", counts))) for code, counts in rows}
    return sorted((each for each in uses if each.encode("gb2312", "ignore")), key=lambda each: -uses[each])[:COUNT]


def medians(folder: Path, character: str) -> list[Strokes]:
    """The lines along which a character's picture is animated."""
    picture = (folder / "svgs" / f"{ord(character)}.svg").read_text()
    lines = re.findall(r' d="([^"]*)" fill="none" id="make-me-a-hanzi-animation', picture)
    return [[[int(x), int(y)] for x, y in re.findall(r"(-?\d+) (-?\d+)", line)] for line in lines]


def drawn(lines: list[Strokes], shake: float, dice: random.Random) -> Strokes:
    """Each stroke is moved by about `shake` thousandths of the pad, and each point by a third of that."""
    strokes = []
    for line in lines:
        across, down = dice.gauss(0, shake), dice.gauss(0, shake)
        places = [each for x, y in line for each in (x + across, 900 - y + down)]
        strokes.append([min(max(round(each * 1000 / 1024 + dice.gauss(0, shake / 3)), 0), 1000) for each in places])
    return strokes


def measure(server: Server, name: str, characters: dict[str, list[Strokes]], shake: float) -> Figure:
    dice, first, missed = random.Random(1), 0, ""
    for character, lines in characters.items():
        reply = server.request("POST", "/api/v1/handwriting", {"strokes": drawn(lines, shake, dice)})
        offered = reply.json["characters"]
        first += offered[:1] == [character]
        missed += character * (character not in offered)
    share = 1 - len(missed) / len(characters)
    value = f"{share:.1%} offered, {first / len(characters):.1%} first; misses {missed[:12]}"
    return Figure(f"{len(characters):,} characters, {'unsteady' if shake else 'exact'}, {name}", value, "", True)


def run() -> list[Figure]:
    if not (strokes := os.environ.get("SWOT_STROKES")):
        return []
    characters, figures = {each: medians(Path(strokes), each) for each in commonest()}, []
    for name, model in MODELS.items():
        with tempfile.TemporaryDirectory() as folder:
            variables = {"SWOT_HANDWRITING_MODEL": model} if model else {}
            server = Server("--data", f"{folder}/data", variables=variables)
            try:
                figures += [measure(server, name, characters, shake) for shake in (0, 25)]
            finally:
                server.stop()
    return figures
