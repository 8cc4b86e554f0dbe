"""What differs from one device to the next: its width, its notch, its age and its voices."""

import re

import pytest
from playwright.sync_api import expect

from e2e import modes
from e2e.app import DESKTOP, PHONE
from e2e.card_content import rich_stack
from e2e.friends import join
from e2e.groups import found, say

# Firefox on Android, with only English downloaded.
ANDROID = """
    const voices = [["English", "eng-US-f000"], ["English, UK", "eng-GBR-default"], ["French", "fra-FRA-default"]]
        .map(([name, lang]) => ({ name, lang, voiceURI: `moz-tts:${lang}`, localService: true }));
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
        getVoices: () => voices, cancel() {}, speak: (each) => said.push(each.lang),
    }) });
"""


def is_left_of(one, other):
    first, second = one.bounding_box(), other.bounding_box()
    return first["x"] + first["width"] <= second["x"]


def test_a_desktop_has_search_and_the_bell_in_the_rail_and_chats_beside_a_conversation(open_app, server):
    ann, ben = join(server, "Ann"), join(server, "Ben")
    chess, choir = found(ben, "Chess", [ann]), found(ben, "Choir", [ann])
    say(ben, chess, "Your move")
    say(ben, choir, "Sing up")
    app = open_app(DESKTOP)
    app.sign_in(ann.username)
    rail = app.page.get_by_role("navigation", name="Main")
    bell = re.compile("^Notifications")
    expect(rail.get_by_role("link", name=bell)).to_be_visible()
    expect(app.page.get_by_role("link", name=bell)).to_have_count(1)
    app.tab("Search")
    expect(app.page.get_by_role("searchbox")).to_be_focused()
    expect(rail.locator("[aria-current]")).to_have_text("Search")

    app.page.goto(f"/chats/{chess}")
    chats, log = app.page.get_by_role("navigation", name="Chats"), app.page.get_by_role("log")
    expect(log).to_contain_text("Your move")
    chats.get_by_role("link", name="Choir").click()
    expect(log).to_contain_text("Sing up")
    expect(chats.locator("[aria-current]")).to_contain_text("Choir")
    assert is_left_of(rail, chats) and is_left_of(chats, log)
    app.fill("Message", "La la")
    app.check("chat-desktop")
    app.page.set_viewport_size(PHONE)
    expect(app.page.get_by_role("navigation")).to_have_count(0)
    expect(app.page.get_by_role("textbox")).to_have_value("La la")


def test_the_card_browser_has_a_table_beside_an_editor(open_app):
    app = open_app(DESKTOP)
    app.paste_table("French", [("le chien", "dog"), ("la vache", "cow"), ("le chat", "cat")])
    app.follow("Browse")
    table, editor = app.page.get_by_role("list", name="Cards"), app.page.get_by_role("region", name="Edit card")
    back = editor.get_by_role("textbox", name="Back")
    expect(back).to_have_text("dog")
    assert is_left_of(table, editor)
    back.fill("hound")
    table.get_by_role("button", name="la vache").click()
    expect(back).to_have_text("cow")
    app.page.keyboard.press("ArrowUp")
    expect(back).to_have_text("hound")
    app.press("Save")
    app.press("Front")
    expect(table.locator(".sides")).to_have_text(["la vache cow", "le chat cat", "le chien hound"])
    app.check("browser-desktop")
    app.page.get_by_label("Select le chien").check()
    app.press("Delete")
    app.sees("Choose a card to edit it here.")


def test_nothing_lies_under_a_notch(open_app):
    app = open_app({"width": 844, "height": 390})
    tools = app.context.new_cdp_session(app.page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 100, "right": 100}})
    app.tab("Learn")
    app.sees("No stacks yet")
    edges = app.page.locator("h1, .screen a, .tabs a").evaluate_all(
        "(all) => all.flatMap((each) => [each.getBoundingClientRect().left, each.getBoundingClientRect().right])"
    )
    assert 100 <= min(edges) and max(edges) <= 744


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.BroadcastChannel; delete HTMLFormElement.prototype.requestSubmit",
        "CSS.supports = (what) => !what.includes(':has')",
    ],
)
def test_an_old_browser_is_told_which_ones_work(open_app, lack):
    app = open_app(script=lack)
    app.sees("This browser is too old for Swot")
    app.sees("Safari 16")
    expect(app.page.get_by_role("heading", level=1)).to_have_text("Swot")


def test_a_voice_is_picked_and_one_that_android_may_lack_is_asked_about(open_app, server):
    stack = rich_stack(server.learner(), "French", [("chat", "cat")], frontLanguage="fr", backLanguage="en")
    app = open_app(script=ANDROID, user_agent="Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0")
    app.sign_in()
    app.page.goto(f"/stacks/{stack}")
    modes.open_mode(app, "Spell")
    expect(app.button("Cover it")).to_be_visible()
    app.follow("Leave")
    app.follow("Study")
    app.press("Read aloud")
    app.sees("Did that sound like French?")
    app.press("No, turn it off")
    app.follow("Leave")

    app.tab("Me")
    app.follow("Voices")
    english, french = (app.page.get_by_role("combobox", name=name) for name in ["English", "French"])
    expect(french).to_have_value("none")
    app.press("Hear the voice for English")
    english.select_option(label="English")
    french.select_option(label="French")
    assert app.page.evaluate("said") == ["fr-FR", "en-GB", "en-US", "fr-FR"]
    app.check("voices")
    app.page.goto(f"/stacks/{stack}/modes/spell")
    app.sees("Type what you hear")
