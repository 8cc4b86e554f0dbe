"""The whole way from an Anki deck to a follower's phone."""

from playwright.sync_api import expect

from e2e import modes
from e2e.app import DESKTOP
from e2e.card_content import expect_pictures
from e2e.community.test_library import listed, share
from e2e.friends import join
from e2e.transfers import DECK_CARDS, DECK_TITLE, import_file, write_deck


def test_a_deck_is_imported_studied_offline_shared_found_and_followed(server, open_app, tmp_path):
    author, reader = join(server, "Robin", username="author"), join(server, "Sam", username="reader")
    reader.befriend(author)
    # Each of these fails one of the filters.
    for owner, title, subject in [
        (join(server, "Stranger"), "Chevaux", "languages"),
        (author, "Cheval the horse king", "history"),
        (author, "German towns", "languages"),
    ]:
        stack, _ = owner.stack(title, [("cheval" if title == "Chevaux" else "a", "b")])
        owner.do("PUT", f"stacks/{stack}/sharing", {"audience": "public", "subject": subject})

    app = open_app()
    app.sign_in("author")
    import_file(app, write_deck(tmp_path))
    app.follow(DECK_TITLE)
    modes.wait_for_media(app)
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.reload()
    expect_pictures(app, 1)
    for mode in modes.MODES:
        modes.play(app, mode, dict(DECK_CARDS))
    app.context.set_offline(False)
    link = share(app, "Everyone", "Languages")

    other = open_app(DESKTOP)
    other.sign_in("reader")
    other.tab("Learn")
    other.follow("Library")
    other.fill("Search titles, tags and cards", "CHÉVAL")
    expect(listed(other)).to_have_count(3)
    other.page.get_by_label("Subject").select_option(label="Languages")
    expect(listed(other)).to_have_count(2)
    other.page.get_by_label("From friends").check()
    other.page.get_by_label("Made by").select_option(label="Robin")
    expect(listed(other)).to_have_text([DECK_TITLE])
    other.check("library-filtered")
    other.follow(DECK_TITLE)
    expect_pictures(other, 1)
    other.press("Follow")
    other.sees("Robin’s stack")
    modes.wait_for_media(other)
    expect_pictures(other, 1)

    guest = open_app()
    guest.page.goto(link)
    guest.press("Study this stack")
    guest.sees("Study 6 cards")
    expect_pictures(guest, 1)
