import json
import subprocess

import pytest

from e2e.server import SWOT

HEADINGS = "learner,topic,item,right\n"
ROWS = ["Ann,sums,1,1\n", "Ann,sums,2,1\n", 'Bo,"sums, hard",1,0\n', "Ann,sums,3,0\n", "Cy,sums,3,1\n"]


def ability(tmp_path, content):
    table = tmp_path / "answers.csv"
    table.write_bytes(content if isinstance(content, bytes) else content.encode())
    return subprocess.run([SWOT, "ability", table, "--json"], capture_output=True, text=True)


def chances(tmp_path, content):
    return json.loads(ability(tmp_path, content).stdout)["chances"]


def test_a_chance_rests_on_the_rows_before_it_alone(tmp_path):
    whole = chances(tmp_path, HEADINGS + "".join(ROWS))
    assert whole[0] == whole[2] < whole[1] < whole[3] < 1
    assert chances(tmp_path, HEADINGS + "".join(ROWS[:3]) + "Ann,sums,3,1\n") == whole[:4]
    assert chances(tmp_path, HEADINGS) == []


def test_a_spreadsheets_table_and_a_count_of_options_are_read(tmp_path):
    text = "Right;Item;Topic;Learner;Options;Note\r\nTRUE;1;a;Zoë;;x\r\n0.0;1;b;Bo;2;\r\n"
    typed, guessed = chances(tmp_path, text.encode("utf-8-sig"))
    assert guessed == pytest.approx(0.5 + typed / 2, abs=1e-5)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("learner,topic,right\n", "learner, topic, item and right"),
        (HEADINGS + "Ann,sums,1,1\nAnn,sums,2,yes\n", "Row 3 has “yes” under right"),
        (HEADINGS + ",sums,1,1\n", "Row 2 has no learner"),
        (HEADINGS + "Ann,sums,1,1,0\n", "Row 2 has more cells"),
        ("learner,topic,item,right,options\nAnn,sums,1,1,-4\n", "Row 2 has “-4” under options"),
    ],
)
def test_a_fault_is_named(tmp_path, content, cause):
    done = ability(tmp_path, content)
    assert (done.returncode, done.stdout) == (1, "") and cause in done.stderr
