"""The app in a made-up language: English in Cyrillic letters, so that any Latin word has escaped the catalogue."""

import json
import re
import string

from playwright.sync_api import expect

from e2e.classes import Class
from e2e.groups import found, host, say
from e2e.server import PASSWORD, ROOT

LETTERS = "абцдефгхижклмнопщрстувшчыз"
CYRILLIC = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())

# What is read out counts as much as what is seen. Questions are content, which the catalogue does not cover.
LATIN = """() => {
    const texts = [document.title];
    for (const each of document.querySelectorAll("body *:not(style, noscript, .prompt, .prompt *, .choice .grow *)")) {
        texts.push(...["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name) ?? ""));
        texts.push(...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
    }
    return texts.filter((text) => /[A-Za-z]{2}/.test(text.replace(/Swot|UTC/g, "")));
}"""


def disguised(english):
    return re.sub(r"(\{\w+\}|</?\w+>)|[A-Za-z]+", lambda found: found[1] or found[0].translate(CYRILLIC), english)


def translated(message):
    if isinstance(message, str):
        return disguised(message)
    forms = {"one": message["one"], "few": f"{message['other']} (few)", "other": message["other"]}
    return {category: disguised(form) for category, form in forms.items()}


def offering(language):
    """Serves a translation as a build with that language in web/text would."""
    english = json.loads((ROOT / "web/text/en-GB.json").read_text())
    sections = {name: {key: translated(each) for key, each in part.items()} for name, part in english.items()}
    script = f"swotText = {json.dumps({'language': language, 'sections': sections})}"

    def name_it(route):
        reply = route.fetch()
        page = re.sub('data-translations="[^"]*"', f'data-translations="{language}"', reply.text())
        route.fulfill(response=reply, body=page)

    def prepare(context):
        context.route(re.compile(r"//[^/]+/$"), name_it)
        context.route(
            f"**/text/{language}.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
        )

    return prepare


def visit(app, path):
    app.page.evaluate("(to) => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')); }", path)


def sign_in(app, username, password=PASSWORD):
    app.page.locator("[autocomplete=username]").fill(username)
    app.page.locator("[autocomplete=current-password]").fill(password)
    app.page.keyboard.press("Enter")


def test_no_english_is_left_on_the_main_screens(open_app, server):
    app = open_app(locale="uk-UA", prepare=offering("uk"))
    expect(app.page.locator("html")).to_have_attribute("lang", "uk")
    escaped = {}

    def read(path, words):
        if path:
            visit(app, path)
        app.sees(disguised(words))
        expect(app.page.locator(".loading")).to_have_count(0)
        escaped[path or words] = app.page.evaluate(LATIN)

    read("/", "Welcome to Swot")
    read("/quiz/multiplication", "Check")
    read("/sign-up", "Username")
    read("/sign-in", "Forgotten your password?")

    school = Class(server, "Клас")
    school.tutor.do("PATCH", "me", {"name": "Вчитель"})
    pupil = school.enrol("Учень", "adult")
    work = school.set("paper", "Іспит")
    stack, _ = pupil.stack("Числа", [(str(number), "число") for number in range(3)])
    pupil.stack("Літери", [(letter, "літера") for letter in "абвгд"])
    group = found(school.tutor, "Гурток", [pupil], isPublic=True)
    meetup = host(school.tutor, "Зустріч", group=group, place="Зала", city="Київ", timeZone="UTC")
    say(school.tutor, group, "Привіт")

    sign_in(app, pupil.username, "not the password")
    read(None, "That username and password do not match.")
    sign_in(app, pupil.username)
    read(None, "3 cards due (few)")
    expect(app.page.get_by_text(re.compile(disguised("^5 cards due ·")))).to_be_visible()

    for path, words in {
        "/stacks": "Числа",
        f"/stacks/{stack}": "Study 3 cards",
        f"/stacks/{stack}/round": "Show answer",
        "/stacks/import": "Paste your table",
        "/practice": "Maths",
        "/papers/kent": "Start the clock",
        "/friends/leaderboard": "Leaderboard",
        f"/groups/{group}": "Shared stacks",
        f"/events/{meetup}": "Going",
        f"/chats/{group}": "Привіт",
        f"/class-work/{work}": "Start the clock",
        "/notifications": "Іспит",
        "/me/badges": "Badges",
        "/me/look": "Dyslexia font",
        "/me": "This device",
    }.items():
        read(path, words)
    left = [(screen, text) for screen in escaped for text in escaped[screen] if text != pupil.username]
    assert left == []

    pupil.befriend(school.tutor)
    read("/friends", "earned the badge “Hello there”.")


def test_dates_and_numbers_follow_the_region(open_app):
    """A browser whose language Swot lacks gets British dates, so that no sentence is in two languages."""
    for locale, prepare, date, size in [
        ("en-US", None, "Friday, March 1", "100%"),
        ("de", offering("de"), "Freitag, 1. März", "100 %"),
        ("de", None, re.compile("Friday,? 1 March"), "100%"),
    ]:
        app = open_app(locale=locale, prepare=prepare, timezone_id="UTC")
        app.page.clock.set_fixed_time("2030-03-01T12:00:00Z")
        app.page.reload()
        app.sees(date)
        visit(app, "/me/look")
        app.sees(size)
