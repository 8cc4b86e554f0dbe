"""Every file goes one way: a dry run shows what is stored, and a preview shows what will change."""

import csv
import html
import io
import json
import random
import re
import zipfile
from urllib.parse import quote

import pytest
from anki.collection import Collection
from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.cards.test_anki import read, refusal, sides
from e2e.cards.test_sheets import ods, workbook
from e2e.friends import join, png
from e2e.server import event
from e2e.test_commands import swot
from e2e.transfers import add_note, choose_file, export, holdings, send_file, upload, wait_for_end

TYPED = {
    "tabs.txt": "{}\t{}\n",
    "arrows.txt": "{} -> {}\n",
    "quizlet.txt": "{}<=>{};;",
    "labelled.txt": "Q: {}\nA: {}\n\n",
    "inline.md": "{}::{}\n",
    "lines.md": "{}\n?\n{}\n\n",
    "list.md": "- {}: {}\n",
    "headings.md": "## {}\n{}\n\n",
    "paragraphs.txt": "{}\n{}\n\n",
}


def zipped(file, entries):
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file


def every_format(folder, pairs):
    def lines(pattern):
        return "".join(pattern.format(*pair) for pair in pairs)

    sheet = io.StringIO()
    csv.writer(sheet).writerows([("Front", "Back"), *pairs])
    texts = {name: lines(pattern) for name, pattern in TYPED.items()} | {
        "sheet.csv": sheet.getvalue(),
        "table.md": "| Word | Meaning |\n|-|-|\n" + lines("| {} | {} |\n"),
        "semicolons.csv": lines("{};{}\n"),
        "dashes.txt": lines("{} - {}\n"),
        "bare.txt": "".join(f"<div>{html.escape(front)}</div>\t{html.escape(back)}\n" for front, back in pairs),
        "anki.txt": "#separator:tab\n#html:false\n" + lines("{}\t{}\n"),
    }
    for name, text in texts.items():
        (folder / name).write_text(text)
        yield folder / name
    yield workbook(folder / "excel.xlsx", One=pairs)
    yield ods(folder / "open.ods", pairs)
    yield zipped(folder / "vault.zip", {"a/notes.md": texts["inline.md"]})
    anki = Collection(str(folder / "a.anki2"))
    for pair in pairs:
        add_note(anki, "Basic", "package", *map(html.escape, pair))
    yield export(anki, folder / "package.apkg")
    anki.decks.rename(anki.decks.by_name("package"), "legacy")
    yield export(anki, folder / "legacy.apkg", legacy=True)
    anki.decks.rename(anki.decks.by_name("legacy"), "whole")
    yield export(anki, folder / "whole.colpkg")
    anki.close()


def every_question_format(folder, triples):
    """Each has a prompt, a wrong option and then the right one."""

    def lines(pattern, change=str):
        return "".join(pattern.format(*map(change, triple)) for triple in triples)

    rows = [("Question", "A", "B", "Answer"), *[(*triple, "B") for triple in triples]]
    moodle = (
        '<question type="multichoice"><questiontext format="plain_text"><text>{}</text></questiontext>'
        '<answer fraction="0"><text>{}</text></answer><answer fraction="100"><text>{}</text></answer></question>'
    )
    first = (
        "<item><presentation><material><mattext>{}</mattext></material><response_lid ident='r'><render_choice>"
        "<response_label ident='a'><material><mattext>{}</mattext></material></response_label>"
        "<response_label ident='b'><material><mattext>{}</mattext></material></response_label>"
        "</render_choice></response_lid></presentation><resprocessing><respcondition><conditionvar>"
        "<varequal respident='r'>b</varequal></conditionvar><setvar>1</setvar></respcondition></resprocessing></item>"
    )
    second = (
        "<assessmentItem><responseDeclaration identifier='r'><correctResponse><value>b</value></correctResponse>"
        "</responseDeclaration><itemBody><choiceInteraction responseIdentifier='r'><prompt>{}</prompt>"
        "<simpleChoice identifier='a'>{}</simpleChoice><simpleChoice identifier='b'>{}</simpleChoice>"
        "</choiceInteraction></itemBody></assessmentItem>"
    )
    texts = {
        "quiz.csv": "".join(",".join(row) + "\n" for row in rows),
        "quiz.tsv": "".join("\t".join(row) + "\n" for row in rows),
        "quiz.gift": lines("{} {{~{} ={}}}\n\n"),
        "aiken.txt": lines("{}\nA. {}\nB. {}\nANSWER: B\n\n"),
        "starred.txt": lines("{}\na) {}\n*b) {}\n\n"),
        "moodle.xml": f"<quiz>{lines(moodle, html.escape)}</quiz>",
        "qti.xml": f"<questestinterop>{lines(first, html.escape)}</questestinterop>",
    }
    for name, text in texts.items():
        (folder / name).write_text(text)
        yield folder / name
    yield workbook(folder / "quiz.xlsx", One=rows)
    yield ods(folder / "quiz.ods", rows)
    yield zipped(folder / "quiz.zip", {"quiz.csv": texts["quiz.csv"]})
    items = {f"{place}.xml": second.format(*map(html.escape, triple)) for place, triple in enumerate(triples)}
    yield zipped(folder / "qti.zip", {"imsmanifest.xml": "<manifest/>"} | items)


def test_a_dry_run_shows_what_is_stored_in_every_format(server, tmp_path):
    dice, words = random.Random(17), ["wren", "é", "猫", "1.5", "l’œuf", "it's", "R&D", "(n)", "x²", "河"]
    for number in range(2):
        learner, folder = join(server, f"Learner{number}"), tmp_path / str(number)
        folder.mkdir()
        pairs = [
            tuple(f"{side}{row} " + " ".join(dice.choices(words, k=dice.randint(1, 3))) for side in "fb")
            for row in range(dice.randint(3, 9))
        ]
        for file in every_format(folder, pairs):
            shown = sides(read(file))
            # The other packages hold the same notes, which would stay in their first stack.
            learner = join(server, f"{file.stem}{number}") if file.stem in ("legacy", "whole") else learner
            assert send_file(learner, file)["stage"] == "done"
            stored = [(card["front"], card["back"], card["stack"]) for card in holdings(learner)[1]]
            assert shown == [card for card in stored if card[2] == file.stem] == [(*p, file.stem) for p in pairs]

        triples = [(f"{front}?", f"not {back}", back) for front, back in pairs]
        for file in every_question_format(folder, triples):
            shown = [(each["prompt"], each["options"], each["correct"]) for each in read(file)["questions"]]
            bank = learner.do("POST", f"banks/import?title={file.name}", file.read_bytes())["id"]
            kept = [
                learner.do("GET", f"questions/{each['id']}")["question"]
                for each in learner.items(f"banks/{bank}/questions")
            ]
            stored = [(q["prompt"], (a := q["answer"])["options"], [a["options"][a["correct"]]]) for q in kept]
            assert shown == stored == [(prompt, [wrong, right], [right]) for prompt, wrong, right in triples], file.name

    (questions := tmp_path / "quiz.csv").write_text("Question,A,B,C,Answer\nA bird?,Otter,Wren,Pike,B\n")
    assert len(read(questions)["questions"]) == 1
    assert "holds 1 questions, not cards" in send_file(learner, questions)["problem"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("le café\tcoffee\nle chat\tthe cat\n", "utf-8"),
        ("it’s\tit is\nel niño\tthe boy\n", "cp1252"),
        ("кошка\tcat\nсобака\tdog\n", "cp1251"),
        ("猫\tcat\n犬\tdog\n", "utf-16"),
    ],
)
def test_an_encoding_is_told(tmp_path, text, encoding):
    (file := tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert [list(card[:2]) for card in sides(read(file))] == [line.split("\t") for line in text.splitlines()]


def test_flags_overrule_and_damaged_text_is_refused(tmp_path):
    (file := tmp_path / "a.txt").write_bytes("le café,coffee\n".encode() + b"a\xff,b\xfe\nc,\xe9\n")
    assert "Row 2 has a damaged character" in refusal(file)
    file.write_bytes("one IS two IS three\n猫 IS māo IS cat\n".encode("gbk"))
    flags = ["--encoding=gbk", "--separator= IS ", "--headings=1", "--front=3", "--back=1"]
    assert sides(json.loads(swot("import", file, "--dry-run", "--json", *flags).stdout)) == [("cat", "猫", "a")]


def test_flags_overrule_for_questions_and_class_lists(tmp_path):
    def dry_run(file, *flags):
        return json.loads(swot("import", file, "--dry-run", "--json", *flags).stdout)

    (file := tmp_path / "a.txt").write_bytes("1 // chat // 猫 // Which is Chinese?\n".encode("gbk"))
    flags = ["--encoding=gbk", "--separator= // ", "--headings=none", "--columns=answer,option,option,prompt"]
    assert [dry_run(file, *flags, f"--count-from={n}")["questions"][0]["correct"] for n in (0, 1)] == [["猫"], ["chat"]]
    rows = [("Red", "Patel", "Asha"), ("Blue", "Jones", "Ben")]
    for file in (workbook(tmp_path / "a.xlsx", One=rows), ods(tmp_path / "a.ods", rows)):
        assert dry_run(file, "--format=names", "--columns=3,2")["names"] == ["Asha Patel", "Ben Jones"]


def test_a_workbooks_escapes_are_read_and_headings_alone_are_refused(tmp_path):
    rows = [("_x001B_[32mchat_x001B_[0m", "cat"), ("a_x005F_x000D_b", "c_x0020_d")]
    assert sides(read(workbook(tmp_path / "a.xlsx", One=rows))) == [("chat", "cat", "a"), ("a_x000D_b", "c d", "a")]
    assert "headings but no cards" in refusal(workbook(tmp_path / "a.xlsx", One=[("Front", "Back")]))


def test_a_zipped_vault_brings_its_pictures(server, tmp_path):
    notes = {
        "Birds.md": "#flashcards\nWho?\n![[a wren.png|90]]\n?\nA wren",
        "Diary.md": "# Monday\nRain.\n# Tuesday\nSun.",
    }
    learner, file = server.learner(), zipped(tmp_path / "vault.zip", notes | {"files/a wren.png": png()})
    assert read(file)["cards"][0]["frontMedia"] == ["a wren.png"]
    assert send_file(learner, file)["outcome"]["media"] == 1
    (card,) = holdings(learner)[1]
    picture = re.fullmatch('Who\\?<br><img src="(.*)" alt="">', card["front"])[1]
    assert (learner.call("GET", f"media/{picture}").body, card["stack"]) == (png(), "Birds")


def test_importing_again_loses_nothing_unasked(server, tmp_path):
    learner, file = server.learner(), tmp_path / "words.xlsx"

    def again(rows, **choices):
        path, query = upload(learner, workbook(file, One=rows)), "?choices=" + quote(json.dumps(choices))
        before = holdings(learner)
        preview = learner.call("POST", f"{path}/preview{query}").json
        assert holdings(learner) == before
        learner.call("POST", f"{path}/start{query}")
        outcome = wait_for_end(learner, path)["outcome"]
        assert all(preview[name] == outcome[name] for name in ("added", "updated", "unchanged"))
        return {card["back"]: card["id"] for card in holdings(learner)[1]}

    rows = [("bank", "of a river"), ("bank", "for money"), ("jay", "a bird"), ("pike", "a fish")]
    first = again(rows)
    assert again(rows[1:]) == first
    learner.sync([event("cardDeleted", card=first["a bird"])])
    assert "a bird" not in again(rows)
    assert again(rows, restoreDeleted=True) == first
    assert again([*rows[:3], ("pike", "a big fish")], changes="keep") == first
    other = again([("pike", "a spear"), ("mace", "a club")])
    assert first.items() < other.items() and len(other) == 6
    assert again([("jay", "a blue bird")], changes="update")["a blue bird"] == first["a bird"]


def test_a_table_that_is_imported_again_on_the_device_updates_its_stack(app, server, tmp_path):
    learner, file = server.learner(), tmp_path / "French.csv"
    app.sign_in()

    def choose(*rows):
        file.write_text("Front,Back\n" + "\n".join(rows))
        app.page.goto("/stacks/import")
        app.page.locator("input[type=file]").set_input_files(file)

    def stored(button, message):
        app.press(button)
        app.sees(message)
        app.page.goto("/me")
        app.wait_until_synced()
        return {card["id"]: card["back"] for card in holdings(learner)[1]}

    choose("chat,cat", "chien,dog", "cœur,hart")
    first = stored("Import 3 cards", "3 cards imported.")
    choose("chat,cat", "chien,dog", "cœur,heart", "lapin,rabbit")
    app.sees("New: 1. Updated: 1. The same: 2.")
    app.check("import-again")
    second = stored("Import 2 cards", "2 cards imported.")
    assert sorted(second[id] for id in first) == ["cat", "dog", "heart"] and len(second) == 4

    choose("chat,chat", "pain,bread")
    app.sees("New: 2. Updated: 0. The same: 0.")
    app.page.get_by_label("Add to your stack of the same name").uncheck()
    assert second.items() < stored("Import 2 cards", "2 cards imported.").items()
    assert len(learner.call("GET", "stacks").json["items"]) == 2


def test_our_own_csv_comes_back_as_it_left(server, tmp_path):
    learner, other = server.learner(), server.learner("other")
    _, (power, long) = learner.stack("Sums", [("a", "b"), ("c", "d")])
    learner.stack("Birds", [("wren", "1 < 2")])
    edits = [(power, "10<sup>3</sup>"), (long, "<b>long</b> " + "x" * 6000)]
    learner.sync([event("cardEdited", card=card, rich=True, front=front, back="1000") for card, front in edits])
    (file := tmp_path / "all.csv").write_bytes(learner.call("GET", "export?format=csv").body)
    assert '"10³"' in file.read_text()
    send_file(other, file)
    left, back = ({(c["stack"], c["front"], c["back"]) for c in holdings(each)[1]} for each in (learner, other))
    assert left == back


def test_an_untidy_workbook_is_put_right_in_the_preview(server, app, tmp_path):
    rows = [["Spellings for week 3"], [], ["Group", "Say", "Spell", "Clue"]]
    rows += [
        ["red", "STUR-dee", "sturdy", "strongly built"],
        ["blue", "FRAYL", "frail"],
        ["green", "KEEN", "keen", "eager"],
    ]
    learner = server.learner()
    app.sign_in()
    app.page.goto("/stacks/import")
    choose_file(app, workbook(tmp_path / "Week 3.xlsx", One=rows))
    app.sees("Row 1 was taken as a title")
    app.check("import-doubts")
    for label, option in [("Row of headings", "3"), ("Front column", "2"), ("Back column", "3")]:
        app.page.get_by_label(label).select_option(option)
        expect(app.page.get_by_label(label)).to_have_value(option)
    app.sees("Row 5 (“blue”) has no back")
    expect(app.page.get_by_role("button", name="Import 2 cards")).to_be_disabled()
    app.page.get_by_label("Import without that row").check()
    app.page.set_viewport_size(DESKTOP)
    app.check("import-workbook")
    app.press("Import 2 cards")
    app.sees("2 new cards")
    cards = [(card["front"], card["back"]) for card in holdings(learner)[1]]
    assert cards == [("sturdy", "strongly built"), ("keen", "eager")]


def test_pictures_questions_and_class_lists_have_the_same_preview(server, app, tmp_path):
    tutor = join(server, "Tutor")
    app.sign_in(tutor.username)
    app.page.goto("/stacks/import")
    choose_file(app, zipped(tmp_path / "a.zip", {"a.md": "Who?\n![A wren](w.png)\n?\nA wren", "w.png": png()}))
    expect(app.page.get_by_role("img", name="A wren")).to_have_js_property("naturalWidth", 64)
    app.check("import-picture")

    app.page.goto("/banks/import")
    (file := tmp_path / "Birds.csv").write_bytes("Question;A;B;C;Answer\nA café?;Pike;Wren;Inn;2\n".encode("cp1252"))
    app.page.locator("input[type=file]").set_input_files(file)
    app.sees("The answers could count the options from 1 or from 0.")
    app.check("import-question-doubts")
    expect(app.button("Import 1 question")).to_be_disabled()
    app.press("They count from 0")
    expect(app.button("They count from 0")).to_be_hidden()
    app.press("That is right")
    expect(app.button("Import 1 question")).to_be_enabled()
    app.press("Import 1 question")
    expect(app.page.get_by_role("heading", level=1)).to_have_text("Birds")
    (bank,) = tutor.items("banks")
    (question,) = tutor.items(f"banks/{bank['id']}/questions")
    stored = tutor.do("GET", f"questions/{question['id']}")["question"]
    assert (stored["prompt"], stored["answer"]["correct"]) == ("A café?", 2)

    made = tutor.do("POST", "classes", {"name": "Year 5"})["id"]
    app.page.goto(f"/classes/{made}/add")
    rows = [("Haus", "Familie", "Rufname"), ("Red", "Patel", "Asha"), ("Blue", "Jones", "Ben")]
    app.page.locator("input[type=file]").set_input_files(workbook(tmp_path / "5.xlsx", About=[["Year 5"]], Five=rows))
    expect(app.page.get_by_label("Sheet")).to_have_value("1")
    app.sees("Line 1 has 3 columns")
    for label, option in [("Row of headings", "1"), ("First name, or whole name", "2"), ("Surname", "1")]:
        app.page.get_by_role("combobox", name=label, exact=True).select_option(option)
    expect(app.page.get_by_role("list", name="New pupils").locator("li")).to_have_text(["Asha Patel", "Ben Jones"])
    app.check("import-class-list")
    app.page.set_viewport_size(DESKTOP)
    app.check("import-class-list-wide")
    app.press("Make 2 accounts")
    app.page.wait_for_url("**/cards")
    assert sorted(pupil["name"] for pupil in tutor.items(f"classes/{made}/pupils")) == ["Asha Patel", "Ben Jones"]


def test_a_guest_chooses_an_encoding_settles_a_doubt_and_pastes_a_power(app):
    app.page.goto("/stacks/import")
    text = "German\tDeutsch\nFrench\tFranzösisch\n"
    choose_file(app, {"name": "Languages.txt", "mimeType": "text/plain", "buffer": text.encode("cp1252")})
    app.sees("Some letters could not be read")
    app.check("import-encoding")
    app.press("Western European, as Excel saves")
    app.sees("Französisch")
    expect(app.page.get_by_role("button", name="Import 2 cards")).to_be_disabled()
    app.press("That is right")
    app.press("Import 2 cards")
    app.press(re.compile("^Add (a )?card"))
    box = app.page.get_by_role("textbox", name="Front")
    box.evaluate(
        """(box) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", "42 and H2O");
            clipboardData.setData("text/html", '<i>4</i><sup>2</sup> and H<span style="vertical-align:sub">2</span>O');
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }"""
    )
    assert box.inner_html().replace("&nbsp;", " ") == "4<sup>2</sup> and H<sub>2</sub>O"
