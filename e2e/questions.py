"""Answers questions on screen. The right answer comes from the command line, by the question's type and seed."""

import json
import subprocess
from functools import cache

from playwright.sync_api import expect

from e2e.server import SWOT


@cache
def generated(kind, seed, difficulty):
    command = [SWOT, "generate", kind, "--seed", str(seed), "--difficulty", difficulty, "--count", "1", "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)[0]


def right_places(ref):
    question = generated(ref["type"], ref["seed"], ref["difficulty"])
    return [place for place, option in enumerate(question["options"]) if option in question["correct"]]


def quiz_question(app):
    """The reference of the practice question on screen."""
    expect(app.button("Check")).to_be_visible()
    return app.page.evaluate("history.state.sitting.value.question.ref")


def choose(app, places):
    for place in places:
        app.page.locator(".choice input").nth(place).check()
