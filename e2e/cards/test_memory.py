"""FSRS-6 beside the `fsrs` package, and `swot fit`."""

import base64
import json
import random
import struct
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from fsrs import Card, Rating, Scheduler
from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS

from e2e.learner import DAY, STANDARD, START, UNUSUAL, log_loss, simulate, write_log
from e2e.rules import LOAD, BothBuilds
from e2e.server import ROOT
from e2e.test_commands import swot

STEPS = [[], [600], [60, 600], [45, 900, 7200, 90_000]]


def bits(number):
    return str(struct.unpack("q", struct.pack("d", number))[0])


def history(seed):
    """A random history with random settings, and what `fsrs` makes of each of its reviews."""
    dice = random.Random(seed)
    anywhere = list(map(dice.uniform, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS))
    parameters, retention = dice.choice([STANDARD, UNUSUAL, anywhere]), dice.uniform(0.7, 0.99)
    steps = dice.choice(STEPS), dice.choice(STEPS)
    waits = [[timedelta(seconds=step) for step in some] for some in steps]
    scheduler = Scheduler(parameters, retention, *waits, enable_fuzzing=False)
    card, now, times, ratings, expected = Card(card_id=seed), START, [], [], []
    for _ in range(dice.randint(1, 20)):
        rating = Rating(dice.choice([1, 2, 3, 3, 4]))
        card = scheduler.review_card(card, rating, now)[0]
        times.append(round(now.timestamp() * 1000))
        ratings.append(rating.name.lower())
        expected.append((card.stability, card.difficulty, round(card.due.timestamp() * 1000)))
        now = dice.choice([card.due, now + timedelta(seconds=int(10 ** dice.uniform(0, 8)))])
    settings = {"parameters": list(map(bits, parameters)), "retention": bits(retention)}
    request = {"learningSteps": steps[0], "relearningSteps": steps[1], "times": times, "ratings": ratings}
    return settings | request, expected


@pytest.fixture(scope="module")
def histories():
    requests, expected = zip(*map(history, range(10_000)), strict=True)
    return json.dumps({"histories": requests}), expected


def assert_agreement(reply, expected):
    for seed, (ours, theirs) in enumerate(zip(json.loads(reply)["result"], expected, strict=True)):
        for found, wanted in zip(ours, theirs, strict=True):
            stability, difficulty = struct.unpack("2d", struct.pack("2q", *found[:2]))
            assert abs(stability / wanted[0] - 1) < 1e-9 and abs(difficulty - wanted[1]) < 1e-9, seed
            assert found[2] == wanted[2], seed


def test_the_native_build_agrees_with_fsrs(histories):
    pipe = [ROOT / ".build/debug/rules-pipe", "memory"]
    assert_agreement(subprocess.check_output(pipe, input=f'{{"request":{histories[0]}}}', text=True), histories[1])


def test_webassembly_agrees_with_fsrs(histories, browser):
    with browser.new_page() as page:
        page.evaluate(LOAD, ["memory", base64.b64encode((ROOT / ".build/wasm/memory.wasm").read_bytes()).decode()])
        assert_agreement(page.evaluate("(text) => memory(text, '')", histories[0]), histories[1])


def test_the_apps_waits_are_those_of_fsrs_counting_the_learners_days(browser):
    """The app counts nights slept, so the peer is given each answer at noon of the learner's day."""
    dice, scheduler = random.Random(1), Scheduler(desired_retention=0.85, enable_fuzzing=False)
    with browser.new_page() as page:
        rules = BothBuilds(page, "study")
        for seed in range(15):
            plan = {"scheduler": "fsrs", "retention": 85}
            stack = rules("addStack", title="Words", plan=plan, cards=[{"front": "a", "back": "b"}])
            [ours], theirs = rules("cardIDs", stack=stack), Card(card_id=seed)
            for _ in range(10):
                rules.now += int(10 ** dice.uniform(4, 9.5))
                # BothBuilds is an hour east of UTC, and a day turns at four.
                noon = datetime.fromtimestamp((rules.now - 3 * 3_600_000) // DAY * 86_400 + 43_200, UTC)
                rating = Rating(dice.choice([1, 2, 3, 3, 4]))
                theirs = scheduler.review_card(theirs, rating, noon)[0]
                rules("answer", card=ours, rating=rating.name.lower())
                assert rules("card", card=ours)["log"][0]["wait"] == (theirs.due - noon).total_seconds()
        rules.close()


def test_statistics_and_an_exams_outlook_are_the_same_in_both_builds(browser):
    dice = random.Random(2)
    with browser.new_page() as page:
        study, insight = BothBuilds(page, "study"), BothBuilds(page, "insight")
        cards = [{"front": f"é {n}", "back": "b", "tags": ["猫"]} for n in range(5)]
        stack = study("addStack", title="Words", cards=cards)
        study("editPlan", stack=stack, plan={"exam": "2026-03-20"})
        for _ in range(6):
            for card in study("cardIDs"):
                study("answer", card=card, rating=dice.choice(["again", "good"]))
            study.now = insight.now = study.now + DAY
        record = study("studyRecord").encode()
        assert insight("statistics", record)["weakTags"][0]["tag"] == "猫"
        assert len(insight("examOutlook", record)["load"]) == 12
        study.close()
        insight.close()


def fit(file, *flags):
    result = swot("fit", file, "--json", *flags)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_a_fit_predicts_later_reviews_nearly_as_well_as_the_truth(tmp_path):
    reviews = simulate(8000)
    earlier = reviews[:6000]
    fitted = fit(write_log(tmp_path / "log.csv", earlier))["parameters"]
    ours, truth, standard = (log_loss(each, reviews, earlier[-1][1] + 1) for each in (fitted, UNUSUAL, STANDARD))
    assert ours < min(truth * 1.02, standard * 0.98)


def test_a_history_long_enough_to_be_sampled_first_finds_the_learners_curve(tmp_path):
    fitted = fit(write_log(tmp_path / "log.csv", simulate(36_000)))["parameters"]
    assert fitted[:4] == pytest.approx(UNUSUAL[:4], rel=0.35)
    assert fitted[20] == pytest.approx(UNUSUAL[20], abs=0.15)


def test_the_order_and_spelling_of_a_log_do_not_matter(tmp_path):
    reviews = simulate(200)
    rows = [f"{r};{datetime.fromtimestamp(t / 1000, UTC).isoformat()};card {c}" for c, t, r in reversed(reviews)]
    other = tmp_path / "other.csv"
    other.write_text("\r\n".join(["Review_Rating;review_time;card_id", "0;1;card 1", *rows]), "utf-8-sig")
    plain = fit(write_log(tmp_path / "log.csv", reviews))["parameters"]
    assert fit(other)["parameters"] == pytest.approx(plain, abs=2e-3)
    assert plain != list(STANDARD)


def test_the_turn_of_the_day_decides_which_reviews_count(tmp_path):
    midnight = 20_000 * DAY
    file = write_log(tmp_path / "log.csv", [(1, midnight - 1000, 3), (1, midnight + 1000, 1)])
    assert fit(file)["parameters"] != list(STANDARD)
    late = fit(file, "--day-starts", "04:00")
    assert (late["parameters"], "only 0" in late["warnings"][0]) == (list(STANDARD), True)


def test_one_history_fits_alike_in_any_time_zone(tmp_path):
    times = [(card, day, hour) for card in range(20) for day, hour in [(1, 9), (1, 19), (2, 9), (4 + card % 5, 20)]]

    def fitted(offset):
        rows = [(card, f"2025-03-0{day}T{hour:02}:00:00{offset}", 3 if card % 4 else 1) for card, day, hour in times]
        return fit(write_log(tmp_path / "log.csv", rows))["parameters"]

    assert fitted("Z") == fitted("-08:00") == fitted("+13:00") != list(STANDARD)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [([(1, 1_700_000_000, 3)], "Row 2 has the review_time"), ([(1, 20_000 * DAY, 5)], "1 to 4"), ([], "no reviews")],
)
def test_a_bad_log_is_refused_with_its_cause(tmp_path, rows, cause):
    result = swot("fit", write_log(tmp_path / "log.csv", rows), "--json")
    assert (result.returncode, result.stdout, cause in result.stderr) == (1, "", True)
