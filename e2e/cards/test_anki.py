"""Packages and text that the real Anki library writes, read by `swot import`."""

import json
import random
import sqlite3
import zipfile
from datetime import datetime

import pytest
from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest

from e2e.friends import png
from e2e.test_commands import swot
from e2e.transfers import add_note, export

SOUND = b"ID3\x03\0\0\0\0\0\0\xff\xfb\x90\0" + bytes(400)
CARDS = [
    ("le café & thé", "coffee\ntea", "French::Food"),
    ("chat", "cat", "French"),
    ("cat", "chat", "French"),
    ("[...] is in France", "Paris is in France\nSeine", "Places"),
    ("Paris is in [country]", "Paris is in France\nSeine", "Places"),
    ("2 + 2", "4", "Places"),
    ("Read 雨 (Japanese)", "あめ\nrain", "Japanese"),
]


def read(file):
    result = swot("import", file, "--dry-run", "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def refusal(file):
    result = swot("import", file, "--dry-run", "--json")
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr


def sides(report):
    return [(card["front"], card["back"], card["stack"]) for card in report["cards"]]


@pytest.fixture
def anki(tmp_path):
    anki = Collection(str(tmp_path / "source.anki2"))

    def add(kind, deck, *fields, tags=()):
        return add_note(anki, kind, deck, *fields, tags=tags).cards()

    kind = anki.models.new("Words")
    for name in ("Word", "Meaning", "Source"):
        anki.models.add_field(kind, anki.models.new_field(name))
    template = anki.models.new_template("Reading")
    template["qfmt"] = "Read {{kanji:Word}} ({{Subdeck}}){{^Meaning}}?{{/Meaning}}<script>alert('<b>')</script>"
    template["qfmt"] += "<i class=key>{{Meaning}}</i>"
    kind["css"] += ".key { visibility: hidden }"
    template["afmt"] = "{{FrontSide}}<hr id=answer>{{kana:Word}}{{#Meaning}}<div>{{Meaning}}</div>{{/Meaning}}"
    anki.models.add_template(kind, template)
    anki.models.add(kind)
    anki.media.write_data("a cup.png", png())
    anki.media.write_data("café.mp3", SOUND)
    front, back = '<b>le caf&eacute;</b> &amp; thé<img src="a cup.png">', "coffee<br>tea[sound:café.mp3]"
    (coffee,) = add("Basic", "French::Food", front, back, tags=["drink", "a::b"])
    _, cat = add("Basic (and reversed card)", "French", "chat", "cat")
    add("Cloze", "Places", "{{c1::Paris}} is in {{c2::France::country}}", "Seine")
    add("Basic (type in the answer)", "Places", "2 + 2", "4")
    add("Words", "Japanese", "雨[あめ]", "rain", "a dictionary")
    for rating in (1, 3):
        coffee.load()
        coffee.start_timer()
        anki.sched.answerCard(coffee, rating)
    anki.sched.set_due_date([cat.id], "3")
    anki.sched.suspend_cards([cat.id])
    yield anki
    anki.close()


def repack(file, change):
    with zipfile.ZipFile(file) as old:
        entries = {name: old.read(name) for name in old.namelist()}
    change(entries)
    with zipfile.ZipFile(file, "w") as new:
        for name, content in entries.items():
            new.writestr(name, content)
    return file


def first_generation(entries):
    """The library no longer writes these. They differ from the second only in their entries' names."""
    entries["collection.anki2"] = entries.pop("collection.anki21")
    entries.pop("meta", None)


@pytest.mark.parametrize("suffix", ["apkg", "colpkg"])
@pytest.mark.parametrize("generation", [1, 2, 3])
def test_a_package_holds_what_anki_says_it_does(anki, tmp_path, generation, suffix):
    file = export(anki, tmp_path / f"deck.{suffix}", legacy=generation < 3)
    report = read(repack(file, first_generation) if generation == 1 else file)
    assert sides(report) == CARDS
    theirs = {
        (c.note().guid, c.ord): (c.note().tags, c.queue == -1, c.reps) for c in map(anki.get_card, anki.find_cards(""))
    }
    ours = {
        (c["guid"], c["ordinal"]): (c["tags"], "suspended" in c, len(c.get("reviews", []))) for c in report["cards"]
    }
    assert ours == theirs
    assert (report["cards"][0]["frontMedia"], report["cards"][0]["backMedia"]) == (["a cup.png"], ["café.mp3"])
    assert (report["media"], report["reviews"]) == (2, 2)
    assert report["warnings"] == [
        "Note types whose scripts are off until you turn them on: “Words”.",
    ]


def test_a_text_export_gives_the_same_cards_for_the_stock_note_types(anki, tmp_path):
    columns = dict.fromkeys(["with_html", "with_tags", "with_deck", "with_notetype", "with_guid"], True)
    anki.export_note_csv(out_path=str(tmp_path / "notes.txt"), limit=None, **columns)
    report = read(tmp_path / "notes.txt")
    assert sides(report) == [*CARDS[:-1], ("雨[あめ]", "rain", "Japanese")]
    assert report["cards"][0]["tags"] == ["a::b", "drink"]
    assert "“Words”" in report["warnings"][-1]


def test_a_title_or_a_fence_round_a_text_export_is_not_a_card(tmp_path):
    (tmp_path / "notes.txt").write_text("```text\n#separator:tab\n#html:true\nWeek 1\t\n<b>un</b>\tone\n```\n")
    report = read(tmp_path / "notes.txt")
    assert (sides(report), report["warnings"][0][-17:]) == ([("un", "one", "notes")], "“Row 4”, “Row 6”.")


def test_text_that_is_not_html_keeps_its_angle_brackets(tmp_path):
    (tmp_path / "tags.txt").write_text('#separator:Semicolon\n#html:false\n#tags:web\n#deck:Code\n<b>;"bold; &lt;"\n')
    (card,) = read(tmp_path / "tags.txt")["cards"]
    assert card == {"front": "<b>", "back": "bold; &lt;", "tags": ["web"], "stack": "Code"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda entries: entries.pop("collection.anki21b"), "it is missing"),
        (lambda entries: entries.update({"collection.anki21b": entries["collection.anki21b"][:-9]}), "cut short"),
        (lambda entries: entries.update(meta=b"\x08\x04"), "a newer kind"),
    ],
)
def test_a_broken_package_never_gives_its_placeholder(anki, tmp_path, change, cause):
    assert cause in refusal(repack(export(anki, tmp_path / "deck.apkg", legacy=False), change))


def test_a_truncated_package_is_refused(anki, tmp_path):
    whole = export(anki, tmp_path / "deck.apkg", legacy=False).read_bytes()
    for length in (0, 3, len(whole) // 2, len(whole) - 1):
        (tmp_path / "cut.apkg").write_bytes(whole[:length])
        assert "cut short" in refusal(tmp_path / "cut.apkg")


def test_a_package_that_unpacks_past_a_limit_is_refused(anki, tmp_path):
    # A zstd frame of 1,000 blocks, each of which repeats one byte 128 KB times.
    swollen = b"\x28\xb5\x2f\xfd\x00\x58" + b"\x02\x00\x10a" * 999 + b"\x03\x00\x10a"
    file = repack(export(anki, tmp_path / "deck.apkg", legacy=False), lambda entries: entries.update(media=swollen))
    assert "more than 64 MB" in refusal(file)


def altered(anki, tmp_path, script):
    def change(entries):
        with sqlite3.connect(":memory:") as database:
            content = entries["collection.anki21"]
            # A database in memory cannot be in WAL mode, which these two bytes select.
            database.deserialize(content[:18] + b"\x01\x01" + content[20:])
            database.executescript(script)
            entries["collection.anki21"] = database.serialize()

    return repack(export(anki, tmp_path / "deck.apkg", legacy=True), change)


@pytest.mark.parametrize(("scheduler", "last"), [(1, "easy"), (2, "good")])
def test_ratings_mean_what_they_do_to_anki(anki, tmp_path, scheduler, last):
    file = altered(anki, tmp_path, f"UPDATE col SET conf = json_set(conf, '$.schedVer', {scheduler})")
    reviews = read(repack(file, first_generation))["cards"][0]["reviews"]
    fresh, options = Collection(str(tmp_path / "fresh.anki2")), ImportAnkiPackageOptions(with_scheduling=True)
    fresh.import_anki_package(ImportAnkiPackageRequest(package_path=str(file), options=options))
    theirs = fresh.db.all("SELECT id, ease FROM revlog WHERE ease > 0 ORDER BY id")
    fresh.close()
    names = [None, "again", "hard", "good", "easy"]
    ours = [[round(datetime.fromisoformat(r["at"]).timestamp() * 1000), names.index(r["rating"])] for r in reviews]
    assert (ours, reviews[-1]["rating"]) == (theirs, last)


def test_an_endless_view_in_place_of_a_table_is_refused(anki, tmp_path):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n WHERE i = 2"
    assert "no table of notes" in refusal(altered(anki, tmp_path, f"DROP TABLE notes; CREATE VIEW notes AS {endless}"))


def test_cards_without_a_template_or_a_note_are_counted(anki, tmp_path):
    script = "UPDATE cards SET ord = 1 << 62 WHERE queue = -1; DELETE FROM notes WHERE flds LIKE '%coffee%'"
    warnings = read(altered(anki, tmp_path, script))["warnings"]
    assert (warnings[0][-4:], warnings[-1]) == (": 2.", "Reviews left out because their card is gone: 3.")


def test_scrambled_fields_never_stop_the_reader(anki, tmp_path):
    marks = "{{c1:: {{c2:: {{c1,2:: }} :: < > </ <sup> </sup> <br> <!-- & ; &#0; [ ] [sound: <a = \" ' 雨 <pre> <rp>"
    dice = random.Random(1)
    for _ in range(300):
        note = anki.new_note(anki.models.by_name(dice.choice(["Cloze", "Words"])))
        note.fields = ["".join(dice.choices([*marks.split(), " "], k=12)) for _ in note.fields]
        anki.add_note(note, 1)
    assert len(read(export(anki, tmp_path / "deck.apkg", legacy=False))["cards"]) == anki.card_count()
