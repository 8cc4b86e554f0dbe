"""What the survey's answers choose, asked of the rules in both builds."""

import json

from e2e.lessons import COURSE
from e2e.rules import BothBuilds
from e2e.server import ROOT

STARTERS = json.loads((ROOT / "content/stacks.json").read_text())
FIRST_STEPS = [
    ("university", ["languages"], ["exams"], "starter", "french"),
    ("university", ["maths"], ["exams"], "ownCards", ""),
    ("adult", [], [], "ownCards", ""),
    ("college", ["Money"], [], "course", ""),
    ("college", ["living independently"], ["organised"], "course", ""),
    ("secondary", ["science"], ["money"], "starter", "elements"),
    ("primary", [], [], "questions", "maths"),
    ("primary", ["reading"], [], "questions", "english"),
    ("primary", ["music"], ["exams"], "questions", "maths"),
    ("primary", ["music"], [], "starter", "music-terms"),
]


def test_the_answers_choose_the_first_step_the_opening_and_the_final_quiz(browser, server):
    page = browser.new_page()
    rules = BothBuilds(page, "courses")
    for student, interests, goals, *wanted in FIRST_STEPS:
        survey = {"student": student, "interests": interests, "goals": goals}
        step = rules("firstStep", survey=survey, starters=STARTERS)
        assert [step["kind"], step["choice"]] == wanted, survey

    course = server.request("GET", f"/api/v1/courses/{COURSE}").json["course"]
    with_sound, with_video, *_ = course["lessons"]
    for lesson, medium, opening in [
        (with_sound, "audio", [1, 0, 2]),
        (with_sound, "video", [0, 1, 2]),
        (with_video, "video", [1, 0, 2]),
        (with_video, "text", [0, 1, 2]),
    ]:
        assert rules("pageOrder", lesson=lesson, survey={"medium": medium})[:3] == opening

    formats = {
        each["id"]: each["question"]["answer"]["format"] for lesson in course["lessons"] for each in lesson["quiz"]
    }
    for seed in range(3):
        asked = rules("quiz", course=course, survey={"formats": ["trueOrFalse"]}, seed=seed)["questions"]
        assert [formats[each["id"]] for each in asked] == ["trueOrFalse"] * 4
    rules.close()
    page.close()
