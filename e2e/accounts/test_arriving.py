"""Someone new comes by a link or by the front door, and finds their own way in."""

import re

import pytest
from playwright.sync_api import expect

from e2e.app import DESKTOP
from e2e.classes import Class
from e2e.friends import join
from e2e.groups import found, host
from e2e.lessons import COURSE
from e2e.server import PASSWORD, event


def heading(app, text):
    expect(app.page.get_by_role("heading", level=1)).to_have_text(text)


def make_link(server, kind):
    """A link, its title for a visitor, and the button that it has for someone with an account."""
    sam = join(server, "Sam")
    about = {"isPublic": True, "city": "Leeds", "tags": ["cooking"], "description": "We cook for under £2 a head."}
    match kind:
        case "event":
            return f"/events/{host(sam, 'Big batch cook', **about)}", "Big batch cook", "Going"
        case "group":
            group = found(sam, "Cheap Eats Club", **about)
            host(sam, "Big batch cook", group=group, isPublic=True)
            return f"/groups/{group}", "Cheap Eats Club", "Join"
        case "stack":
            stack, _ = sam.stack("Herbs", [("basilic", "basil")])
            sam.do("PUT", f"stacks/{stack}/sharing", {"audience": "public"})
            return f"/library/{stack}", "Herbs", "Follow"
        case "friend":
            return sam.do("POST", "friend-code", {"origin": server.url})["link"], "Study with Sam", "Ask to be friends"
    return f"/classes/join/{Class(server).code}", "Year 5 Saturday", "Ask to join"


@pytest.mark.parametrize("kind", ["event", "group", "stack", "friend", "class"])
def test_a_link_is_followed_signed_out_and_signing_up_arrives_at_it(server, app, kind):
    link, title, button = make_link(server, kind)
    app.page.goto(link)
    heading(app, title)
    expect(app.page.get_by_text("The Depot")).to_have_count(0)
    app.check(f"link-{kind}")
    app.page.get_by_role("link", name="Sign up").click()
    app.fill_sign_up("newcomer", year="2000")
    expect(app.button(button)).to_be_visible()
    assert app.page.url.endswith(link)


def test_signing_in_returns_to_a_private_link_and_never_to_another_site(server, app):
    sam = join(server, "Sam")
    link = f"/groups/{found(sam, 'Flat 4')}"

    def sign_in():
        expect(app.page.get_by_label("Username", exact=True)).to_be_visible()
        app.fill("Username", sam.username)
        app.fill("Password", PASSWORD)
        app.press("Sign in")

    app.page.goto(link)
    heading(app, "Sign in to see this group")
    app.check("link-private")
    app.follow("Sign up")
    heading(app, "Sign up")
    app.follow("Sign in")
    heading(app, "Sign in")
    sign_in()
    heading(app, "Flat 4")
    for elsewhere in ["//elsewhere.invalid", "/%5Celsewhere.invalid", "https://elsewhere.invalid/", "/api/v1/me"]:
        app.page.goto(f"/sign-in?next={elsewhere}")
        expect(app.page.get_by_role("link", name="Sign up")).to_have_attribute("href", "/sign-up")
    sign_in()
    expect(app.page).to_have_url(f"{server.url}/")


def test_only_an_adult_is_asked_to_be_public_and_the_answer_starts_as_no(server, open_app):
    def is_public(username):
        return server.sign_in(username).call("GET", "profile").json["settings"]["isPublic"]

    for username, agrees in [("quiet", False), ("open", True)]:
        app = open_app()
        app.page.goto("/sign-up")
        question = app.page.get_by_label("Make my profile public")
        app.fill("Day", "21")
        app.page.get_by_label("Month").select_option("March")
        app.fill("Year", "1990")
        expect(question).not_to_be_checked()
        if agrees:
            question.check()
            app.check("sign-up-adult")
        app.fill("Year", "2020")
        expect(question).to_have_count(0)
        app.fill_sign_up(username, year="1990")
        app.sees("Your account is ready.")
        assert is_public(username) == agrees
    join(server, "Tia", "teen", "teen")
    born = server.sign_in("teen").call("GET", "me").json["birthDate"]
    server.learner("eager", birthDate=born, isPublic=True)
    assert not is_public("eager")


def test_a_linguist_starts_on_french_and_a_pupil_on_the_eleven_plus(open_app):
    app = open_app()
    app.check("welcome")
    app.follow("Find what suits me")
    for number, tile in enumerate(["University", "Languages", "Listening"], start=1):
        app.page.get_by_label(tile).first.check()
        app.check(f"survey-{number}")
        app.reload()
        expect(app.page.get_by_label(tile).first).to_be_checked()
        app.press("Next" if number < 3 else "Save")
    app.sees("First French words")
    expect(app.page.get_by_role("link", name="Try a question")).to_have_count(0)
    app.check("welcome-linguist")
    app.page.goto("/library")
    expect(app.page.locator("section", has_text="Picked for you").locator("h3")).to_have_text(["First French words"])
    app.check("library-guest")
    app.page.goto(f"/courses/{COURSE}/lessons/test-yourself")
    expect(app.page.locator("article h2")).to_have_text("Listen: try it now")
    app.press("Next")
    app.reload()
    expect(app.page.locator("article h2")).to_have_text("Seeing it is not knowing it")
    app.page.goto("/")
    expect(app.page.locator("section", has_text="A stack for you").last).to_contain_text("First French words")

    app = open_app(DESKTOP)
    app.follow("Find what suits me")
    app.answer_survey(["Primary school"], ["Reading"])
    expect(app.page.get_by_role("link", name="Try a question")).to_have_attribute("href", "/quiz/english")
    app.check("welcome-pupil")
    app.tab("Learn")
    first = app.page.get_by_role("navigation", name="Learn").get_by_role("link").first
    expect(first).to_have_text("Practice")
    expect(first).to_have_attribute("aria-current", "page")


def test_the_survey_changes_only_its_own_part_of_the_profiles_interests(server):
    learner = join(server, "Robin")
    learner.do("PUT", "profile", {"city": "", "interests": ["Chess", "Music"], "isPublic": False, "isInFeed": True})

    def after(interests, **more):
        learner.sync([event("surveyAnswered", interests=interests, **more)])
        return learner.do("GET", "profile")["settings"]["interests"]

    assert after(["music", "history", "x" * 31]) == ["Chess", "Music", "history"]
    assert after(["history"]) == ["Chess", "history"]
    assert after(["maths"], at="2020-01-01T00:00:00Z") == ["Chess", "history"]
    assert after(["history"], reminder=600) == ["Chess", "history"]


def test_interests_are_one_list_and_discover_offers_the_busy_cities(server, app):
    sam, robin = join(server, "Sam"), join(server, "Robin")
    for name, city, tags in [("Quiz", "York", []), ("Walk", "Leeds", []), ("Choir", "leeds", ["Music"])]:
        host(sam, name, city=city, tags=tags, isPublic=True, ahead=len(name))
    host(sam, "Private", city="Hull")
    host(join(server, "Tia", "teen"), "For teenagers", city="Bath", isPublic=True)
    app.sign_in(robin.username)
    app.page.goto("/me/profile/edit")
    app.page.get_by_label("Music").check()
    app.check("profile-interests")
    app.press("Save")
    app.sees("Your profile is saved.")
    app.tab("Groups")
    app.follow("Discover")
    cities = app.page.get_by_role("button", name=re.compile(r"\d events?$"))
    expect(cities).to_have_text(["Leeds 2 events", "York 1 event"])
    app.check("discover-cities")
    cities.first.click()
    expect(app.page.locator("section section", has_text="For your interests")).to_contain_text("Choir")
    app.page.goto("/groups/search")
    app.check("search-interests")
    app.page.locator(".picks button").first.click()
    app.sees("Choir")
    app.page.goto("/survey")
    app.press("Next")
    expect(app.page.get_by_label("Music").first).to_be_checked()
