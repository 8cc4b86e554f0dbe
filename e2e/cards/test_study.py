import re

import pytest
from playwright.sync_api import expect

from e2e.app import DESKTOP

SPANISH = [
    tuple(pair.split("="))
    for pair in """el perro=dog,el gato=cat,la casa=house,el libro=book,la mesa=table,la silla=chair,el agua=water,\
el pan=bread,la leche=milk,el queso=cheese,la manzana=apple,el árbol=tree,la flor=flower,el sol=sun,la luna=moon,\
el mar=sea,el río=river,la montaña=mountain,la ciudad=city,la calle=street,el coche=car,el tren=train,\
la escuela=school,el niño=boy,la niña=girl,la madre=mother,el padre=father,el día=day,la noche=night,\
el año=year""".split(",")
]


@pytest.mark.both_databases
def test_a_guest_studies_on_the_bus_and_finds_it_on_the_laptop(open_app):
    phone = open_app()
    phone.paste_table("Spanish", SPANISH)
    phone.follow("Study 30 cards")
    for number in range(10):
        phone.answer(passed=number != 3)
    phone.follow("Leave the round")
    phone.follow("Sign up")
    phone.sign_up()
    phone.wait_until_synced()
    phone.wait_until_ready_for_offline()

    laptop = open_app(DESKTOP)
    laptop.sign_in()
    laptop.tab("Learn")
    laptop.follow("Spanish")
    laptop.expect_levels(21, 9)

    phone.context.set_offline(True)
    phone.page.goto("/")
    phone.sees("Offline.")
    phone.follow("Resume")
    expect(phone.front).to_have_text("la manzana")
    for _ in range(20):
        phone.answer()
    phone.reload()
    expect(phone.front).to_have_text("el libro")
    phone.answer()
    phone.sees("You passed 30 cards")
    phone.follow("Back to Today")
    phone.sees("21 answers will be sent later")
    laptop.expect_levels(21, 9)

    phone.context.set_offline(False)
    laptop.expect_levels(0, 30)
    phone.follow("Spanish")
    phone.expect_levels(0, 30)
    laptop.follow("el libro")
    expect(laptop.page.get_by_role("list", name="Log").locator("strong")).to_have_text(["Passed", "Missed"])


def test_a_round_by_key_swipe_skip_undo_and_edit(app):
    app.paste_table("Spanish", SPANISH[:3])
    app.follow("Study 3 cards")
    keys = app.page.keyboard
    expect(app.front).to_have_text("el perro")
    keys.press("2")
    shown = app.page.locator(".face-text:visible")
    keys.press("Space")
    expect(shown).to_have_text(["el perro", "dog"])
    app.page.locator(".flashcard").click()
    expect(shown).to_have_text(["el perro"])
    keys.press("Space")
    expect(shown).to_have_text(["el perro", "dog"])
    keys.press("Space")
    app.sees("1 / 3")
    expect(app.front).to_have_text("el gato")
    keys.press("s")
    expect(app.front).to_have_text("la casa")
    keys.press("u")
    expect(app.front).to_have_text("el gato")

    app.press("Edit this card")
    app.fill("Front", "la gata")
    app.press("Save")
    app.press("Add a card")
    app.fill("Front", "<b>el pez</b>")
    app.fill("Back", "fish")
    app.press("Add card")
    app.press("Done")
    expect(app.front).to_have_text("la gata")

    for distance, following in [(-150, "la casa"), (150, "<b>el pez</b>")]:
        app.page.locator(".flashcard").click()
        app.page.mouse.down()
        app.page.mouse.move(195 + distance, 380, steps=4)
        app.page.mouse.up()
        expect(app.front).to_have_text(following)
    app.sees("2 / 4")


def test_cards_are_made_reordered_moved_and_deleted_offline(app):
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.follow("Make a stack")
    app.press("Make stack")
    app.sees("The title is empty.")
    app.fill("Title", "Mine")
    app.page.get_by_label("Front language").select_option("French")
    app.page.get_by_label("Back language").select_option("Arabic")
    app.press("Make stack")
    app.press("Add a card")
    for front, back in [("caf", "قهوة"), ("th", "شاي")]:
        app.fill("Front", front)
        app.press("é")
        app.fill("Back", back)
        expect(app.page.get_by_label("Back (Arabic)")).to_have_css("direction", "rtl")
        app.press("Add card")
    app.press("Done")
    app.press("Reorder")
    app.press("Move thé up")
    app.press("Finish reordering")
    fronts = app.page.locator(".sides [lang=fr]")
    expect(fronts).to_have_text(["thé", "café"])

    app.follow("café")
    app.page.get_by_label("Level", exact=True).select_option("Level 5")
    app.sees("Moved by hand")
    app.press("Delete")
    app.expect_levels(1)
    app.press("Undo")
    app.expect_levels(1, 0, 0, 0, 1)

    app.follow("Day 1 of 64")
    app.press(re.compile("^Today"))
    app.page.get_by_label("Level 5").check()
    app.press("Save")
    app.follow("Mine")
    app.sees("Study 2 cards")

    app.follow("Edit stack")
    app.press("Delete stack")
    app.press("Delete")
    app.reload()
    app.sees("No stacks yet")


def test_a_file_is_previewed_and_a_bad_one_imports_nothing(app):
    app.wait_until_ready_for_offline()
    app.context.set_offline(True)
    app.follow("Import a table")

    def choose(text):
        file = {"name": "Week 1.csv", "mimeType": "text/csv", "buffer": text.encode("utf-16")}
        app.page.locator("input[type=file]").set_input_files(file)

    choose('Word;Meaning\nel sol;"sun\nla luna;moon')
    app.sees("Row 2 opens a quotation mark that is never closed.")
    choose("Word;Meaning\nel sol;sun\nla luna;")
    app.sees("Row 3 (“la luna”) has no back.")
    expect(app.button("Import 1 card")).to_be_disabled()
    choose("Word;Meaning\nel sol;sun\nel río;river\nEl Sol;sun")
    app.sees("Leave out 1 duplicate")
    app.press("Swap sides")
    app.press("Import 2 cards")
    expect(app.page.locator(".sides bdi")).to_have_text(["sun", "el sol", "river", "el río"])
    app.follow("Import")
    app.fill("Paste your table", "sun,el sol\nsea,el mar")
    app.press("Import 1 card")
    app.expect_levels(3)


def test_every_starter_stack_can_be_added(app):
    app.follow("Choose a starter stack")
    starters = app.page.request.get("/content/stacks.json").json()
    assert len(starters) >= 6 and all(len(starter["cards"]) >= 20 for starter in starters)
    hardest_words = app.page.request.get("/content/word-stacks.json").json()[-1]
    for starter in [*starters, hardest_words]:
        app.press(f"Add {starter['title']}")
        app.sees("Model-written")
        app.expect_levels(len(starter["cards"]))
        app.page.go_back()
