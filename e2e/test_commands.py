import json
import subprocess

import pytest

from e2e.server import SWOT


def swot(*words):
    return subprocess.run([SWOT, *map(str, words)], capture_output=True, text=True, timeout=60)


def test_import_reports_the_cards_of_a_table(tmp_path):
    file = tmp_path / "Week 1.csv"
    file.write_bytes("Word;Meaning;Tags\r\nle café;coffee;drink hot\r\n".encode("cp1252"))
    report = json.loads(swot("import", file, "--dry-run", "--json").stdout)
    assert report == {
        "format": "csv",
        "cards": [{"front": "le café", "back": "coffee", "tags": ["drink", "hot"], "stack": "Week 1"}],
        "questions": [],
        "media": 0,
        "reviews": 0,
        "warnings": ["The file was read as ISO-8859-2. If letters look wrong, choose another encoding."],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'a,b\nc,"d', "Row 2 opens a quotation mark"),
        (None, "No such file"),
        pytest.param(b"word,meaning\n" * ((21 << 20) // 13), "bigger than 20 MB", id="oversized"),
    ],
)
def test_a_failed_import_says_why_on_standard_error(tmp_path, content, cause):
    file = tmp_path / "table.csv"
    if content is not None:
        file.write_bytes(content)
    result = swot("import", file, "--dry-run", "--json")
    assert (result.returncode, result.stdout, cause in result.stderr) == (1, "", True)


def test_serve_explains_what_stops_it(server, tmp_path):
    taken = swot("serve", "--data", tmp_path / "second", "--listen", f"127.0.0.1:{server.port}")
    assert (taken.returncode, "Address already in use" in taken.stderr) == (1, True)
    absent = swot("serve", "--database", f"postgresql:///swot?host={tmp_path}")
    assert (absent.returncode, "Cannot reach PostgreSQL" in absent.stderr) == (1, True)
    assert swot("serve", "--lisen", "x").returncode == 2
