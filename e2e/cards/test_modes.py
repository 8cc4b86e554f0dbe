import random
import re

from playwright.sync_api import expect

from e2e import modes
from e2e.app import DESKTOP
from e2e.card_content import picture, rich_stack, sound
from e2e.rules import BothBuilds

ANIMALS = {"le chat": "cat", "le chien": "dog", "le cheval": "horse"}
TEN = [[(1, 4.5), (9, 4.4)], [(5, 1), (5, 9)]]
# A device with a Cantonese and a Mandarin voice of its own, and a French one that would call its maker.
VOICES = """
    const voices = [["zh-HK", true], ["zh-CN", true], ["fr-FR", false]]
        .map(([lang, localService]) => ({ lang, localService }));
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices, cancel() {}, speak: (each) => said.push([each.text, each.lang]),
    } });
"""


def test_every_mode_is_played_offline_with_rich_cards(open_app, server):
    learner = server.learner()
    cards = [
        (f"le chat{sound(learner)}", "<b>cat</b><br>It purrs."),
        (picture(learner, "A sunset"), "orange"),
        ('Paris is in <span class="gap">[…]</span>.', 'Paris is in <span class="gap">France</span>.'),
        ("le ciel", picture(learner, "The sky", size=90)),
    ]
    answers = {"le chat": "cat", "A sunset": "orange", "Paris is in": "France", "le ciel": "The sky"}
    stack = rich_stack(learner, "Mixed", cards, frontLanguage="fr")
    app = open_app()
    app.sign_in()
    app.page.goto(f"/stacks/{stack}")
    modes.wait_for_media(app)
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.reload()
    for mode in ["Flip", "Spell", "Match", "Test"]:
        modes.play(app, mode, answers)
    app.expect_levels(4)
    for mode in ["Learn", "Write"]:
        modes.play(app, mode, answers)
        app.expect_levels(0, 4)
    app.sees("Best: ")
    app.check("modes")

    modes.open_mode(app, "Match")
    app.press("Start")
    (first, second), (third, _), *_ = modes.pairs(app, answers)
    for place in [first, second, third]:
        app.page.locator(".board button").nth(place).click()
    app.check("match")
    app.context.set_offline(False)
    app.follow("Leave")
    app.wait_until_synced()
    synced = learner.sync([]).json
    assert (synced["points"], synced["stacks"][0]["bestMatch"] > 0) == (4, True)


def test_modes_are_played_by_keyboard_and_keep_their_place(open_app):
    app = open_app(DESKTOP)
    keys = app.page.keyboard
    app.paste_table("French", ANIMALS.items())

    def asked():
        return ANIMALS[modes.words(app, ".asked > .typed")[0]]

    def enter(text):
        expect(app.page.get_by_label("Your answer")).to_be_focused()
        keys.type(text)
        keys.press("Enter")

    modes.open_mode(app, "Write")
    enter("kitty")
    app.sees("Not quite.")
    app.check("write-wrong")
    while not app.button("I was right").evaluate("(each) => each.matches(':focus')"):
        keys.press("Tab")
    keys.press("Enter")
    missed = asked()
    enter("cow")
    keys.press("Enter")
    waiting = asked()
    app.reload()
    app.sees("1 / 3")
    for text in [waiting.upper() + "!", missed]:
        enter(text)
        app.sees("Right!")
        keys.press("Enter")
    app.sees("You knew 2 of 3 cards first time.")
    app.check("write-result")
    app.follow("Back to the stack")
    app.expect_levels(1, 2)

    modes.open_mode(app, "Learn")
    keys.press(str(1 + (modes.words(app, ".option bdi").index(asked()) + 1) % 3))
    app.sees("Not quite.")
    app.check("learn-choice")
    app.follow("Leave")

    modes.open_mode(app, "Flip")
    for key in ["Space", "2", "Space", "1", "u"]:
        keys.press(key)
    expect(app.front).to_have_text("le chien")
    app.follow("Leave")

    modes.open_mode(app, "Match")
    keys.press("Enter")
    places = modes.pairs(app, ANIMALS)
    keys.type("".join("abcdef"[place] for place in [places[0][0], places[1][0]]))
    keys.type("".join("abcdef"[place] for pair in places for place in pair))
    app.sees("That is your best time yet!")
    app.sees("1 wrong pair")
    app.check("match-result")
    app.follow("Back to the stack")

    modes.open_mode(app, "Test")
    enter("pet")
    for _ in range(2):
        modes.answer(app, ANIMALS)
    app.sees("You scored 2 out of 3.")
    app.check("test-result")
    app.press("I was right")
    app.sees("You scored 3 out of 3.")


def test_mandarin_is_heard_and_drawn_online_and_compared_offline(open_app, server):
    stack = rich_stack(server.learner(), "Numbers", [("<b>十</b>", "dix")], frontLanguage="zh-Hans", backLanguage="fr")
    app = open_app(script=VOICES)
    app.sign_in()
    app.page.goto(f"/stacks/{stack}")
    modes.open_mode(app, "Write")
    app.press("Read aloud")
    app.press("Swap sides")
    app.press("Read aloud")
    app.sees("This device has no voice for this language.")
    app.press("Dismiss")
    modes.draw(app, TEN)
    expect(app.button("十")).to_be_visible()
    app.check("drawing")
    app.press("十")
    app.press("Check")
    app.sees("Right!")
    app.follow("Leave")

    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    modes.open_mode(app, "Spell")
    modes.draw(app, TEN)
    app.sees("Swot cannot read your drawing just now.")
    assert app.page.evaluate("said") == [["十", "zh-CN"]] * 2
    app.press("Compare with the answer")
    expect(app.page.get_by_role("img", name="Your character 1")).to_be_visible()
    app.check("drawing-compared")
    app.press("Got it")
    app.sees(re.compile("You knew 1 of 1"))


def test_a_sitting_goes_alike_natively_and_in_the_browser(browser):
    page, chance = browser.new_page(), random.Random(1)
    rules = BothBuilds(page, "cards")
    cards = [{"id": str(n), "front": f"Ünï 猫 {n}", "back": f"réponse{'s' * n}"} for n in range(8)]
    for mode in ["learn", "test"]:
        game = {"mode": mode, "cards": cards, "seed": 2**32 - 1, "moves": []}
        while ask := (drill := rules("drill", **game))["ask"]:
            typed = chance.choice([ask["expected"], ask["expected"].replace("é", "e"), "no"])
            move = {"typed": typed} if ask["form"] == "typed" else {"chose": chance.randrange(len(ask["options"]))}
            if marked := drill["marked"]:
                move = {"overruled": marked["place"]} if marked["mark"] == "unsure" else {"next": True}
            game["moves"].append(move)
        assert 0 < drill["result"]["right"] < 8 or mode == "learn"
    assert rules("match", cards=cards, seed=7, moves=[])["total"] == 6
    rules.close()
    page.close()
