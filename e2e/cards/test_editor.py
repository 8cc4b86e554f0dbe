import re

from anki.collection import Collection
from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.card_content import expect_pictures, picture, rich_stack, sound, tone
from e2e.friends import png
from e2e.transfers import add_note, export, holdings, send_file

# A microphone that hums.
MICROPHONE = """navigator.mediaDevices.getUserMedia = async () => {
    const audio = new AudioContext();
    const [hum, out] = [audio.createOscillator(), audio.createMediaStreamDestination()];
    hum.connect(out);
    hum.start();
    return window.microphone = out.stream;
};"""


def tool(app, side, name):
    return app.page.get_by_role("toolbar", name=f"Tools for the {side}").get_by_role("button", name=name)


def choose(app, button, name, kind, content):
    with app.page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files({"name": name, "mimeType": kind, "buffer": content})


def sides(learner):
    return [(card["front"], card["back"]) for card in holdings(learner)[1]]


def test_a_guest_makes_a_rich_card_offline_and_it_reaches_their_other_device(open_app, server):
    learner, app = server.learner(), open_app(script=MICROPHONE)
    app.paste_table("Shapes", [("three sides", "triangle"), ("five sides", "pentagon")])
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.press("Add a card")
    expect(app.page.get_by_role("textbox", name="Front")).to_be_focused()
    keys = app.page.keyboard
    keys.type("Its ")
    tool(app, "front", "Style").click()
    app.press("Bold")
    keys.type("area")
    app.press("Bold")
    keys.type("?\n")
    choose(app, tool(app, "front", "Picture"), "square.png", "image/png", png(2000))
    expect_pictures(app, 1)

    tool(app, "back", "Maths").click()
    app.fill("Formula", "x")
    app.press("Power")
    expect(app.page.locator(".sample .katex")).to_be_visible()
    app.check("editor-maths")
    app.press("Put it on the card")
    tool(app, "back", "Sound").click()
    choose(app, app.page.get_by_text("Choose a sound"), "song.mp3", "audio/mpeg", b"This is not a song at all.")
    app.sees("This is not a picture or a sound")
    choose(app, app.page.get_by_text("Choose a sound"), "misnamed.mp3", "audio/mpeg", tone())
    expect(app.button("Play the sound")).to_have_count(1)
    tool(app, "back", "Sound").click()
    app.press("Record")
    app.press("Stop recording (1 s)")
    expect(app.button("Play the sound")).to_have_count(2)
    assert not app.page.evaluate("microphone.active")
    app.press("Add card")
    app.sees("Describe the picture in a few words")
    app.fill("Describe the picture", 'A "square"')
    app.check("editor-full")
    app.press("Add card")
    app.sees("1 card added.")
    app.press("Done")

    app.context.set_offline(False)
    app.reload()
    app.sign_in()
    app.press("It is mine")
    app.tab("Learn")
    app.follow("Shapes")
    expect(app.page.get_by_text("Pictures and sounds are ready offline.", exact=True)).to_be_visible()
    app.wait_until_synced()
    front, back = sides(learner)[2]
    assert re.fullmatch(r'Its\s<b>area</b>\?<br><img src="[\w-]{36}" alt="A &quot;square&quot;">', front)
    assert re.fullmatch(r'\\\(x\^\{2\}\\\)(<audio src="[\w-]{36}"></audio>){2}', back)
    kinds = [learner.call("GET", f"media/{each}").headers["Content-Type"] for each in re.findall(r"[\w-]{36}", back)]
    assert kinds[0] == "audio/wav" and kinds[1] in ("audio/webm", "audio/mp4")

    laptop = open_app(DESKTOP)
    laptop.sign_in()
    laptop.tab("Learn")
    laptop.follow("Shapes")
    expect_pictures(laptop, 1)
    assert laptop.page.locator(".rich img").evaluate("(each) => each.naturalWidth") == 1600

    # A server that has lost the files, as after a restore, is sent them again.
    laptop.context.close()
    server.run_sql("DELETE FROM media")
    with app.page.expect_response(lambda reply: reply.request.method == "PUT" and "/media/" in reply.url) as sent:
        app.reload()
    assert sent.value.status == 204


def test_a_note_is_edited_as_a_whole_and_an_imported_card_keeps_its_markup(open_app, server):
    learner, app = server.learner(), open_app(DESKTOP)
    stack, _ = learner.stack("Places", [])
    app.sign_in()
    app.page.goto(f"/stacks/{stack}")
    app.press("Add a card")
    app.page.get_by_label("Both ways").check()
    app.fill("Front", "Rome")
    app.fill("Back", "Italy")
    app.press("Add card")
    app.page.get_by_label("Gaps").check()
    app.page.get_by_role("textbox", name="Sentence").click()
    for typed in ["Paris", "is in France"]:
        app.page.keyboard.type(typed)
        app.press("Make a gap")
    expect(app.page.get_by_role("list", name="Preview").get_by_role("listitem")).to_have_count(2)
    app.check("editor-gaps")
    app.press("Add card")
    app.sees("4 cards added.")
    app.press("Done")

    app.follow("Paris is in")
    app.press("Edit")
    app.fill("Extra", "On the Seine")
    app.press("Save")
    app.wait_until_synced()
    gap = '<span class="gap">{}</span>'.format
    assert [tuple(side.replace("\xa0", " ") for side in card) for card in sides(learner)] == [
        ("Rome", "Italy"),
        ("Italy", "Rome"),
        (f"{gap('[…]')} is in France", f"{gap('Paris')} is in France<br>On the Seine"),
        (f"Paris is in {gap('[…]')}", f"Paris is in {gap('France')}<br>On the Seine"),
    ]

    assert learner.call("DELETE", f"stacks/{stack}").status == 204
    back = (
        "<ruby>猫<rt>māo</rt></ruby> <s>a</s><mark>b</mark><code>c &lt; d</code><hr><pre>one\n  two</pre>"
        "<blockquote><p>said</p></blockquote><ol><li>x<sub>1</sub></li></ol>"
        f"<table><tr><th>h</th><td></td></tr></table>{picture(learner, '')}{sound(learner)}\\(a &amp; b\\) end"
    )
    stack = rich_stack(learner, "Imported", [('Which <span class="gap">[animal]</span>?', back)])
    app.page.goto(f"/stacks/{stack}")
    app.follow("Which")
    app.press("Edit")
    box = app.page.get_by_role("textbox", name="Back")
    box.press("Control+End")
    box.evaluate(
        """(box) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", "<i>ing");
            clipboardData.setData("text/html", "<h1>ing</h1>");
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }"""
    )
    app.check("editor-imported")
    app.press("Save")
    app.wait_until_synced()
    assert sides(learner) == [('Which <span class="gap">[animal]</span>?', back + "&lt;i&gt;ing")]


def test_gaps_colours_readings_and_tables_are_written_from_the_toolbar_and_the_keys(open_app, server):
    learner, app = server.learner(), open_app()
    stack, _ = learner.stack("Words", [])
    app.sign_in()
    app.wait_until_synced()
    app.page.goto(f"/stacks/{stack}")
    app.press("Add a card")
    app.page.get_by_label("Gaps").check()
    keys = app.page.keyboard
    app.page.get_by_role("textbox", name="Sentence").click()
    for words, shortcut in [("{{c1::one}} two", "Control+Shift+C"), ("three", "Control+Alt+Shift+C")]:
        keys.type(words)
        keys.press(shortcut)
    tool(app, "sentence", "Style").click()
    app.press("Red")
    keys.type("red")

    app.page.get_by_role("textbox", name="Extra").click()
    keys.type("学校")
    extra = app.page.get_by_role("toolbar", name="Tools for the extra")
    extra.get_by_role("button", name="Style").click()
    extra.get_by_role("button", name="Reading").click()
    keys.type("がっこう\n")
    extra.get_by_role("button", name="Style").click()
    extra.get_by_role("button", name="Table").click()
    keys.type("Drug")
    app.press("Add a column")
    keys.type("Rate")
    keys.press("ArrowRight")
    keys.type("Dose")
    app.check("editor-table")
    app.press("Add card")
    app.sees("2 cards added.")
    app.press("Done")
    app.wait_until_synced()
    text, extra = (field.replace("\u00a0", " ") for field in holdings(learner)[1][0]["fields"])
    assert text == '{{c1::one}} {{c2::two}} {{c2::three}} <span style="color:#b3261e">red</span>'
    rows = "<tr><th>Drug</th><th>Rate</th><th>Dose</th></tr><tr><td></td><td></td><td></td></tr>"
    assert extra == f"<ruby>学校<rt>がっこう</rt></ruby> <table>{rows}</table>"
    app.page.goto(f"/stacks/{stack}/round")
    expect(app.front.get_by_text("red", exact=True)).to_have_css("color", "rgb(179, 38, 30)")


def test_editing_an_imported_field_keeps_what_the_editor_cannot_show(open_app, server, tmp_path):
    anki, learner = Collection(str(tmp_path / "a.anki2")), server.learner()
    front = (
        "<style>b > i { color: red }</style><!-- why -->"
        '<ol type="A"><li lang="zh"><span class="tone2">péng</span></li></ol>'
        '<table border=1><tbody><tr><td rowspan="2" style="background: #fcc">up</td></tr></tbody></table>'
        "<font size=2>a</font> end"
    )
    add_note(anki, "Basic", "Kept", front, "back")
    send_file(learner, export(anki, tmp_path / "kept.apkg"))
    anki.close()
    app = open_app()
    app.sign_in()
    app.wait_until_synced()
    app.page.goto(f"/cards/{holdings(learner)[1][0]['id']}")
    app.press("Edit")
    app.page.get_by_role("textbox", name="Front").press("Control+End")
    app.page.keyboard.type("s")
    app.press("Save")
    expect(app.framed.get_by_text("ends")).to_be_visible()
    app.wait_until_synced()
    assert holdings(learner)[1][0]["fields"][0] == front + "s"
