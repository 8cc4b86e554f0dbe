"""Files that the real Anki library writes go into an account, and what comes out opens in that library."""

import csv
import io
import json
import random
import re
import zipfile

import openpyxl
import pytest
from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest

from e2e.card_content import tone
from e2e.cards.test_anki import first_generation, repack
from e2e.friends import png
from e2e.server import Server, event, review
from e2e.test_commands import swot
from e2e.transfers import add_note, export, holdings, send_file, upload, wait_for_end, write_deck

UUID = "[0-9a-f-]{36}"
GAP = '<span class="gap">{}</span>'.format
CARDS = [
    ('<b>le café</b> &amp; thé<img src="ID" alt="A cup">', 'coffee<br>tea<audio src="ID"></audio>', "French::Food"),
    ("chat", "cat", "French"),
    ("cat", "chat", "French"),
    (f"{GAP('[…]')} is in France", f"{GAP('Paris')} is in France<br>Seine", "Places"),
    (f"Paris is in {GAP('[country]')}", f"Paris is in {GAP('France')}<br>Seine", "Places"),
    ("1 < 2\nand 2 + 2", "4", "Places"),
    ("<ruby>雨<rt>あめ</rt></ruby>", r"rain<br>\(x^2\)", "Japanese"),
]


@pytest.fixture
def anki(tmp_path):
    anki = Collection(str(tmp_path / "source.anki2"))
    kind = anki.models.new("Words")
    for name in ("Word", "Meaning", "Source"):
        anki.models.add_field(kind, anki.models.new_field(name))
    template = anki.models.new_template("Reading")
    template["qfmt"] = "{{furigana:Word}}<script>alert('<b>')</script><img src='https://example.org/a.png'>"
    template["afmt"] = "{{FrontSide}}<hr id=answer>{{#Meaning}}<div>{{Meaning}}</div>{{/Meaning}}"
    anki.models.add_template(kind, template)
    anki.models.add(kind)
    anki.media.write_data("a cup.png", png())
    anki.media.write_data("café.wav", tone())
    front, back = '<b>le caf&eacute;</b> &amp; thé<img src="a cup.png" alt="A cup">', "coffee<br>tea[sound:café.wav]"
    (coffee,) = add_note(anki, "Basic", "French::Food", front, back, tags=["a::b", "drink"]).cards()
    _, cat = add_note(anki, "Basic (and reversed card)", "French", "chat", "cat").cards()
    add_note(anki, "Cloze", "Places", "{{c1::Paris}} is in {{c2::France::country}}", "Seine")
    add_note(anki, "Basic (type in the answer)", "Places", "<div>1 &lt; 2</div><div>and 2 + 2</div>", "4")
    add_note(anki, "Words", "Japanese", "雨[あめ]", "rain<br>[$]x^2[/$]", "a dictionary")
    for rating in (1, 4):
        answer(anki, coffee, rating)
    anki.sched.suspend_cards([cat.id])
    french = anki.decks.by_name("French")
    preset = anki.decks.add_config("Gentle")
    preset["new"]["perDay"], preset["new"]["delays"], preset["desiredRetention"] = 7, [2, 30], 0.85
    anki.decks.update_config(preset)
    anki.decks.save({**french, "desc": "For <b>Monday</b>", "conf": preset["id"]})
    yield anki
    anki.close()


def answer(anki, card, rating):
    card.load()
    card.start_timer()
    anki.sched.answerCard(card, rating)


def note_with(anki, words):
    return anki.get_note(anki.find_notes(words)[0])


def sides(cards):
    return [(re.sub(UUID, "ID", card["front"]), re.sub(UUID, "ID", card["back"]), card["stack"]) for card in cards]


def counts(job):
    assert job["stage"] == "done", job
    return [job["outcome"][name] for name in ("added", "updated", "unchanged", "media", "reviews")]


def history(card):
    """Each earlier answer's time and button."""
    time, answers = 0, []
    for number in card.get("earlier", []):
        time += number // 4
        answers.append([time, number % 4 + 1])
    return answers


def media_of(learner):
    archive = zipfile.ZipFile(io.BytesIO(learner.call("GET", "me/export").body))
    return {name[6:42]: archive.read(name) for name in archive.namelist() if name.startswith("media/")}


def download(learner, path, file):
    reply = learner.call("GET", path)
    assert reply.status == 200, reply.body
    file.write_bytes(reply.body)
    return file


def test_each_generation_is_stored_as_anki_reports_it(server, anki, tmp_path):
    theirs = {
        f"{card.note().guid.replace('/', '%2F')}/{card.ord}": (
            card.note().tags,
            card.queue == -1,
            anki.db.all("SELECT id, ease FROM revlog WHERE cid = ? ORDER BY id", card.id),
        )
        for card in map(anki.get_card, anki.find_cards(""))
    }
    for generation, suffix in [(1, "apkg"), (2, "apkg"), (3, "apkg"), (2, "colpkg"), (3, "colpkg")]:
        file = export(anki, tmp_path / f"deck.{suffix}", legacy=generation < 3)
        learner = server.learner(f"{suffix}{generation}")
        job = send_file(learner, repack(file, first_generation) if generation == 1 else file)
        stacks, cards = holdings(learner)
        assert (counts(job), sides(cards)) == ([7, 0, 0, 2, 2], CARDS)
        assert {card["origin"]: (card["tags"], "suspended" in card, history(card)) for card in cards} == theirs
        files = media_of(learner)
        assert [files[each] for each in re.findall(UUID, cards[0]["front"] + cards[0]["back"])] == [png(), tone()]
        french, plan = stacks["French"], stacks["French"]["plan"]
        assert (french["description"], french["newPerDay"]) == ("For Monday", 7)
        assert (plan["scheduler"], plan["retention"], plan["learningSteps"]) == ("fsrs", 85, [120, 1800])
        assert job["outcome"]["losses"] == [
            "Note types whose scripts are off until you turn them on: “Words”.",
            "Pictures and sounds left out because they are addresses, not files: “example.org”.",
        ]


def test_latex_shows_as_the_picture_that_anki_drew(server, anki, tmp_path):
    block = r"[latex]$a &lt; b$<br><b>\LaTeX</b>[/latex]"
    (drawn,) = anki._backend.extract_latex(text=block, svg=False, expand_clozes=False).latex
    anki.media.write_data(drawn.filename, png(8))
    add_note(anki, "Basic", "Sums", block, "[latex]never drawn[/latex]")
    learner = server.learner()
    losses = send_file(learner, export(anki, tmp_path / "deck.apkg"))["outcome"]["losses"]
    assert sides(holdings(learner)[1])[-1][:2] == (
        r'<img src="ID" alt="$a &lt; b$ \LaTeX">',
        "[latex]never drawn[/latex]",
    )
    assert any(loss.startswith("LaTeX that stays as source text") for loss in losses)


def test_importing_again_updates_and_keeps_what_was_done_here(server, anki, tmp_path):
    learner, file = server.learner(), tmp_path / "deck.apkg"
    send_file(learner, export(anki, file))
    stacks, (coffee, chat, cat, *_, sums, _) = holdings(learner)
    learner.sync(
        [
            event("stackEdited", stack=stacks["French"]["id"], title="Français"),
            event("cardEdited", card=cat["id"], back="le chat", suspended=False),
            event("cardEdited", card=sums["id"], back="four"),
            review(chat["id"]),
        ]
    )
    before = holdings(learner)
    assert (counts(send_file(learner, file)), holdings(learner)) == ([0, 0, 7, 0, 0], before)

    for words, back in [("coffee", "a coffee[sound:café.wav]"), ("2 + 2", "IV")]:
        note = note_with(anki, words)
        note["Back"] = back
        anki.update_note(note)
    answer(anki, note_with(anki, "coffee").cards()[0], 3)
    add_note(anki, "Basic", "French", "chien", "dog")
    assert counts(send_file(learner, export(anki, file))) == [1, 2, 5, 0, 1]
    cards = {card["id"]: card for card in holdings(learner)[1]}
    assert [(card["front"], card["stack"]) for card in cards.values() if card["back"] == "dog"] == [
        ("chien", "Français")
    ]
    assert (cards[coffee["id"]]["back"][:9], cards[coffee["id"]]["otherWordings"]) == ("a coffee<", [])
    assert (cards[sums["id"]]["back"], cards[sums["id"]]["otherWordings"]) == ("IV", [{"side": "back", "text": "four"}])
    assert (cards[cat["id"]]["back"], "suspended" in cards[cat["id"]]) == ("le chat", False)

    assert counts(send_file(learner, export(anki, file, media=False))) == [0, 0, 8, 0, 0]
    learner.call("DELETE", f"stacks/{stacks['Places']['id']}")
    assert counts(send_file(learner, export(anki, file))) == [3, 0, 5, 0, 0]


def test_an_export_opens_in_anki_and_comes_back_without_duplicates(server, anki, tmp_path):
    learner = server.learner()
    send_file(learner, export(anki, tmp_path / "deck.apkg"))
    _, (written, odd) = learner.stack("French", [("a  <b> & [sound:x]\n\n\nb", r"\(c\)"), ("plain", "plain")])
    undone, moment = review(written), "2026-01-01T10:00:00Z"
    markup = {"rich": True, "front": '<b onclick="go()">odd</b><script></script>', "back": "x", "tags": ["two words"]}
    answers = [{**review(card), "at": moment} for card in (written, odd)]
    learner.sync([*answers, undone, event("cardStepUndone", card=written, event=undone["id"])])
    learner.sync([event("cardEdited", card=odd, **markup)])
    before = holdings(learner)
    file = download(learner, "export", tmp_path / "all.apkg")

    fresh = Collection(str(tmp_path / "fresh.anki2"))
    request = ImportAnkiPackageRequest(package_path=str(file), options=ImportAnkiPackageOptions(with_scheduling=True))
    for _ in range(2):
        fresh.import_anki_package(request)
    cards = [fresh.get_card(each) for each in fresh.find_cards("", order="c.id")]
    assert sorted(fresh.decks.name(card.did) for card in cards) == sorted([c[2] for c in CARDS] + ["French (2)"] * 2)
    assert (len(fresh.find_cards("is:suspended")), len(fresh.find_cards("is:new"))) == (1, 6)
    assert sorted(fresh.db.list("SELECT ease FROM revlog")) == [1, 3, 3, 4]
    coffee = note_with(fresh, "coffee").cards()[0]
    assert (coffee.note().tags, coffee.type, coffee.reps, coffee.memory_state.stability > 0) == (
        ["a::b", "drink"],
        2,
        2,
        True,
    )
    assert abs(coffee.due - fresh.sched.today - coffee.ivl) <= 1
    names = fresh.media.files_in_str(coffee.note().mid, "".join(coffee.note().fields))
    assert {(tmp_path / "fresh.media" / name).read_bytes() for name in names} == {png(), tone()}
    # Anki had never drawn the one formula.
    assert ([name[:6] for name in fresh.media.check().missing], list(fresh.media.check().unused)) == (["latex-"], [])
    assert note_with(fresh, "odd").fields == ["<b>odd</b>", "x"]
    assert fresh.fix_integrity()[1]

    through_anki = export(fresh, tmp_path / "back.apkg")
    fresh.close()
    for each in (file, through_anki):
        assert (counts(send_file(learner, each)), holdings(learner)) == ([0, 0, 9, 0, 0], before)
    other = server.learner("other")
    assert [counts(send_file(other, each)) for each in (file, through_anki)] == [[9, 0, 0, 2, 4], [0, 0, 9, 0, 0]]
    assert set(CARDS) < set(sides(holdings(other)[1]))


def test_no_cell_of_a_csv_is_a_formula_and_it_reads_back_the_same(server, tmp_path):
    learner = server.learner()
    pairs = [("=1+1", "-ing"), ("@a", "'=b"), ("'tis", 'a "b",\nc'), ("+44", "雨")]
    stack, cards = learner.stack('Sums "é"\r\n', pairs)
    learner.sync([event("cardEdited", card=cards[0], tags=["-a b"])])
    path = f"stacks/{stack}/export?format=csv"
    assert learner.call("GET", path).headers["Content-Disposition"].endswith("''Sums%20%22%c3%a9%22.csv")
    file = download(learner, path, tmp_path / "sums.csv")
    rows = list(csv.reader(io.StringIO(file.read_text("utf-8-sig"))))
    assert (len(rows), [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]) == (5, [])
    read = json.loads(swot("import", file, "--dry-run", "--json").stdout)["cards"]
    assert ([(card["front"], card["back"]) for card in read], read[0]["tags"]) == (pairs, ["-a b"])


def test_workbooks_and_text_update_by_their_fronts(server, anki, tmp_path):
    learner, book, file = server.learner(), openpyxl.Workbook(), tmp_path / "Week 1.xlsx"
    for row in [("Word", "Meaning", "Notes"), ("bank", "of a river", "x"), ("bank", "for money", "y")]:
        book.active.append(row)
    book.save(file)
    job = send_file(learner, file)
    assert (counts(job)[0], job["outcome"]["losses"][0][-8:]) == (2, "“Notes”.")
    book.active["B3"] = "for <money>"
    book.save(file)
    assert counts(send_file(learner, file))[:3] == [0, 1, 1]
    stacks, cards = holdings(learner)
    assert sides(cards) == [("bank", "of a river", "Week 1"), ("bank", "for <money>", "Week 1")]
    assert stacks["Week 1"]["plan"]["scheduler"] == "leitner"

    chosen, _ = learner.stack("Mine", [("chat", "cat")])
    columns = dict.fromkeys(["with_html", "with_tags", "with_deck", "with_notetype", "with_guid"], True)
    anki.export_note_csv(out_path=str(tmp_path / "notes.txt"), limit=None, **columns)
    assert counts(send_file(learner, tmp_path / "notes.txt", stack=chosen))[:3] == [6, 1, 0]
    assert [card["front"] for card in learner.items(f"stacks/{chosen}/cards")][::2][:2] == ["chat", "cat"]


def test_a_bad_or_cancelled_file_changes_nothing(server, anki, tmp_path):
    learner, whole = server.learner(), export(anki, tmp_path / "deck.apkg")
    (tmp_path / "cut.apkg").write_bytes(whole.read_bytes()[:-40])
    assert re.match(
        "This file is cut short.* Nothing was imported.$", send_file(learner, tmp_path / "cut.apkg")["problem"]
    )
    broken = repack(export(anki, tmp_path / "sound.apkg"), lambda entries: entries.update({"1": entries["1"][:-9]}))
    assert "cut short" in send_file(learner, broken)["problem"]
    huge = learner.call("POST", "imports", {"name": "huge.apkg", "size": (2 << 30) + 1})
    assert (huge.status, huge.json["detail"][:29]) == (413, "This file is bigger than 2 GB")
    table = learner.call("POST", "imports", {"name": "huge.txt", "size": 1 << 30}).json
    assert (
        "bigger than 20 MB"
        in learner.call("PUT", f"imports/{table['id']}/parts?number=0", b"a" * (2 << 20)).json["detail"]
    )
    assert learner.call("PUT", f"imports/{table['id']}/parts?number=1", b"a").json["code"] == "badPart"
    assert learner.call("POST", f"imports/{table['id']}/start").json["code"] == "partsMissing"

    path = upload(learner, whole)
    assert [learner.call("DELETE", path).status, learner.call("POST", f"{path}/start").status] == [204, 409]
    assert (holdings(learner), media_of(learner)) == (({}, []), {})
    assert learner.call("DELETE", f"imports/{send_file(learner, whole)['id']}").json["code"] == "tooLate"


@pytest.fixture(scope="module")
def heavy_deck(tmp_path_factory):
    """It has many parts, and takes many transactions to save."""
    folder, dice = tmp_path_factory.mktemp("heavy"), random.Random(1)
    anki = Collection(str(folder / "heavy.anki2"))
    for number in range(16):
        name = anki.media.write_data(f"{number}.ogg", b"OggS" + dice.randbytes(1 << 20))
        add_note(anki, "Basic", "Sounds", f"[sound:{name}]", str(number))
    file = export(anki, folder / "heavy.apkg")
    anki.close()
    return file


def start_saving_media(learner, file):
    path = upload(learner, file)
    learner.call("POST", f"{path}/start")
    while (job := learner.call("GET", path).json)["stage"] == "reading" or not job["done"]:
        assert job["stage"] != "failed"
    return path


def test_cancelling_takes_back_the_media_that_were_saved(server, heavy_deck):
    learner = server.learner()
    path = start_saving_media(learner, heavy_deck)
    assert learner.call("POST", "imports", {"name": "second.apkg", "size": 9}).json["code"] == "importRunning"
    assert learner.call("DELETE", path).status == 204
    assert (wait_for_end(learner, path)["stage"], holdings(learner), media_of(learner)) == ("cancelled", ({}, []), {})


def test_another_server_finishes_an_import_whose_server_was_killed(server, heavy_deck):
    doomed = Server(*server.arguments)
    try:
        learner = doomed.learner()
        path = start_saving_media(learner, heavy_deck)
    finally:
        doomed.process.kill()
        doomed.process.wait()
    server.run_sql("UPDATE imports SET touched_at = touched_at - 60000")
    learner.server = server
    assert counts(wait_for_end(learner, path))[0] == len(holdings(learner)[1]) == len(media_of(learner)) == 16


def test_the_command_imports_while_the_server_runs(server, tmp_path):
    learner, file = server.learner(), write_deck(tmp_path)
    first, again = (swot("import", file, "--user", "Learner", *server.arguments, *more) for more in ([], ["--json"]))
    assert first.stdout.startswith("French animals: 6\nCards added: 6. "), first.stderr
    assert (json.loads(again.stdout)["unchanged"], len(holdings(learner)[1])) == (6, 6)
    file.write_bytes(file.read_bytes()[:500])
    for user, cause in [("nobody", "No account has the username"), ("learner", "cut short")]:
        result = swot("import", file, "--user", user, *server.arguments)
        assert (result.returncode, cause in result.stderr) == (1, True)
