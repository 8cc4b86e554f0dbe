"""Importing a file, exporting and printing, in a browser."""

import re
import zipfile

from anki.collection import Collection
from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.transfers import DECK_TITLE, add_note, choose_file, export, import_file, write_deck

NOTES = {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"#separator:tab\n#html:true\n<b>un</b>\tone\n"}


def test_a_deck_is_imported_exported_and_printed(server, app, tmp_path):
    server.learner()
    app.sign_in()
    import_file(app, write_deck(tmp_path))
    app.sees("6 new cards")
    app.check("import-summary")
    app.follow(DECK_TITLE)
    app.follow("Export or print")
    app.check("export")
    with app.page.expect_download() as saving:
        app.press(re.compile("^Anki package"))
    assert saving.value.suggested_filename == f"{DECK_TITLE}.apkg"
    assert len(zipfile.ZipFile(saving.value.path()).namelist()) == 5

    app.follow("Print cards")
    expect(app.page.get_by_role("img", name="A cat")).to_have_js_property("naturalWidth", 64)
    app.check("print-folded")
    app.page.set_viewport_size(DESKTOP)
    for layout, pages in [("Fold", 2), ("List", 1), ("Two sides", 2)]:
        app.page.get_by_text(layout, exact=True).click()
        assert len(re.findall(rb"/Type /Page\b", app.page.pdf(format="A4"))) == pages
    chat, chien, cat, dog = (app.page.locator(".printed-face").nth(place).bounding_box()["x"] for place in (0, 1, 6, 7))
    assert (cat, dog) == (chien, chat)
    app.check("print-two-sided")

    import_file(app, saving.value.path())
    app.sees("6 cards the same")
    app.follow("Import another")
    app.sees("Recent files")
    app.check("import-choose-desktop")


def test_script_in_a_deck_never_runs_and_no_other_site_is_called(server, app, tmp_path):
    """The browser's fixture fails a test that asks for anything beyond the server's own address."""
    anki, elsewhere = Collection(str(tmp_path / "a.anki2")), f"http://localhost:{server.port}/elsewhere"
    front = f"""safe<script>ran = 1</script><img src=x onerror="ran = 1"><svg onload="ran = 1"></svg>
        <iframe src="{elsewhere}"></iframe><img src="{elsewhere}.png"><a href="javascript:ran = 1">link</a>
        <span style="color: red; background: url({elsewhere})"><b>&lt;script&gt;</b></span>[sound:{elsewhere}.mp3]"""
    add_note(anki, "Basic", "Risky", front, f"<style>@import '{elsewhere}';</style>answer")
    file = export(anki, tmp_path / "risky.apkg")
    anki.close()
    server.learner()
    app.sign_in()
    import_file(app, file)
    app.sees("Pictures and sounds left out because they are addresses")
    app.page.get_by_role("heading", name="Left out or changed").scroll_into_view_if_needed()
    app.check("import-losses")
    app.follow("Risky")
    app.follow("Study")
    expect(app.framed.locator("#qa")).to_contain_text("safe link <script>")
    app.framed.get_by_text("link").click()
    app.press("Show answer")
    expect(app.framed.locator("#qa")).to_contain_text("answer")
    assert [frame.evaluate("window.ran") for frame in app.page.frames] == [None] * 3


def test_a_guest_a_lost_connection_a_cancel_and_a_bad_file(server, app, tmp_path):
    deck = write_deck(tmp_path)
    app.page.goto("/stacks/import")
    choose_file(app, NOTES)
    app.sees("Anki files and workbooks need an account.")
    app.check("import-guest")
    app.press("Read it as a plain table")
    app.sees("Import 1 card")

    learner = server.learner()
    app.sign_in()
    app.page.goto("/stacks/import")
    app.sees("Choose a file")
    app.context.set_offline(True)
    choose_file(app, deck)
    app.sees("Anki files and workbooks need a connection")
    app.context.set_offline(False)
    app.context.route("**/parts?*", lambda route: route.abort())
    app.press("Try again")
    app.sees("Waiting for a connection.")
    app.check("import-progress")
    app.press("Cancel import")
    app.sees("Cancelled. Nothing was imported.")
    assert learner.items("stacks") == learner.items("imports") == []

    choose_file(app, NOTES)
    app.sees("Waiting for a connection.")
    app.context.unroute("**/parts?*")
    app.press("Import 1 card")
    app.sees("1 new card")
    app.follow("Import another")
    choose_file(app, {"name": "cut.apkg", "mimeType": "application/zip", "buffer": deck.read_bytes()[:900]})
    app.sees("This file is cut short")
    app.check("import-failed")
    assert [stack["title"] for stack in learner.items("stacks")] == ["notes"]
