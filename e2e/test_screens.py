"""Every screen passes axe and fits its window, on a phone, on a desktop, and at 200% on the smallest phone."""

import re

import pytest
from playwright.sync_api import expect

from e2e.app import DESKTOP, PHONE, SCHEMES, SMALL_PHONE

VIEWS = {
    "phone": (PHONE, {}),
    "desktop": (DESKTOP, {"scheme": "dark"}),
    "large": (SMALL_PHONE, {"textSize": 200, "dyslexiaFont": True, "scheme": "yellow"}),
}
MIXED = [("مكتبة", "library"), ("图书馆", "library"), ("Why is the sky blue? " * 8, "Air scatters blue light most.")]


@pytest.mark.parametrize("view", VIEWS)
def test_the_study_screens(open_app, view):
    size, look = VIEWS[view]
    app = open_app(size)
    app.set_look(**look)

    def check(name):
        app.check(f"{view}-{name}")

    for path in ["", "stacks", "stacks/new", "stacks/import", "me", "me/look", "sign-in", "sign-up", "nowhere"]:
        app.page.goto(f"/{path}")
        check(path.replace("/", "-") or "welcome")
    app.page.goto("/stacks/import")
    app.fill("Paste your table", "Week 1\nWord,Meaning,Tags\nel sol,sun,sky\nel sol,sun,sky\nla luna,,sky")
    app.sees("Preview")
    check("preview")
    app.paste_table("A stack with a rather long name: Donaudampfschifffahrtsgesellschaft", MIXED)
    check("mixed")
    app.press("Reorder")
    check("reorder")
    app.follow("Study")
    for _ in MIXED:
        check("round-mixed")
        app.answer(passed=False)
    for _ in MIXED:
        app.answer()
    check("summary")

    app.page.goto("/stacks/starters")
    check("starters")
    app.press("Add Capitals of Europe")
    app.page.go_back()
    app.press("Add First French words")
    app.follow("Study")
    for number in range(6):
        app.answer(passed=number != 2)
    check("round")
    app.press("Show answer")
    check("round-back")
    app.press("Edit this card")
    check("edit-card")
    app.press("Cancel")
    app.follow("Leave the round")
    check("today")
    app.tab("Learn")
    check("learn")
    app.follow("First French words")
    check("stack")
    app.follow("merci")
    check("card")
    app.follow("First French words")
    app.follow("Day 1 of 64")
    check("calendar")
    app.press(re.compile("^Today"))
    check("calendar-day")
    app.press("Close")
    app.follow("First French words")
    app.follow("Edit stack")
    check("edit-stack")
    app.press("Delete stack")
    check("delete-stack")
    app.page.goto("/sign-up")
    app.sign_up()
    app.wait_until_synced()
    check("signed-in")


def luminance(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    channels = [int(digits[index : index + 2], 16) / 255 for index in (0, 2, 4)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_all_twelve_schemes_have_enough_contrast(app):
    surfaces = ["page", "card", "tint"]
    needs = [(text, surface, 4.5) for text in ["ink", "soft", "accent", "good", "bad"] for surface in surfaces]
    needs += [("on-accent", "accent", 4.5), ("on-accent", "bad", 4.5), ("edge", "card", 3), ("edge", "page", 3)]
    needs += [(text, f"{tone}-tint", 4.5) for tone in ["good", "bad"] for text in [tone, "ink"]]
    app.page.goto("/me/look")
    expect(app.page.get_by_role("radio")).to_have_count(12)
    for scheme in SCHEMES:
        app.page.locator(f"label[data-scheme={scheme}]").click()
        expect(app.page.locator("html")).to_have_attribute("data-scheme", scheme)
        for *pair, least in needs:
            read = (
                "(names) => names.map((name) => getComputedStyle(document.body).getPropertyValue('--' + name).trim())"
            )
            dark, light = sorted(map(luminance, app.page.evaluate(read, pair)))
            assert (light + 0.05) / (dark + 0.05) >= least, (scheme, pair)


def test_the_look_follows_a_dark_device_and_is_kept(open_app):
    app = open_app(color_scheme="dark")
    page = app.page.locator("html")
    expect(page).to_have_attribute("data-scheme", "dark")
    app.page.goto("/me/look")
    app.page.get_by_label("Text size").press("End")
    app.page.get_by_label("Dyslexia font").check()
    app.reload()
    expect(page).to_have_css("font-size", "32px")
    assert app.page.evaluate("async () => (await document.fonts.load('16px OpenDyslexic')).length") == 1
    expect(app.page.locator("body")).to_have_css("font-family", re.compile("^OpenDyslexic"))
