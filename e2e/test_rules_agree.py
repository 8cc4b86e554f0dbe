import random

import pytest

from e2e.rules import BothBuilds


@pytest.fixture
def rules(browser, request):
    page = browser.new_page()
    builds = BothBuilds(page, request.param)
    yield builds
    builds.close()
    page.close()


@pytest.mark.parametrize("rules", ["study"], indirect=True)
def test_months_of_study_go_alike_natively_and_in_the_browser(rules):
    chance = random.Random(1)
    cards = [{"front": f"Ünï 猫 {n}", "back": f"قطة {n}"} for n in range(12)]
    stack = rules("addStack", title="Words", newPerDay=5, cards=cards)
    for _ in range(400):
        rules.now += 3000
        card = rules("round", stack=stack)["card"]
        if card is None:
            rules.now += chance.choice([1, 1, 1, 4]) * 86_400_000
        elif chance.random() < 0.8:
            rules("answer", card=card["id"], rating=chance.choice(["again", "hard", "good", "good", "easy"]))
        else:
            rules(chance.choice(["skip", "undo", "reorderCard", "card"]), card=card["id"], stack=stack, index=3)
    assert sum(rules("stack", stack=stack)["levels"][4:]) > 0
    assert rules("cards", stack=stack, search="ÜNÏ", limit=50)["total"] == 12
    assert len(rules("syncRequest")["events"]) > 100
    assert rules("checkPassword", password="Élan£1234")["good"]


@pytest.mark.parametrize("rules", ["tables"], indirect=True)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_tables_read_alike(rules, encoding):
    for mark in ["\t", ",", ";", " - "]:
        text = f'Week 1\n\nWord{mark}Meaning\nl’œuf{mark}"an\negg"\nCafé{mark}coffee\ncafé{mark}Coffee\n'
        preview = rules("previewTable", text.encode(encoding), skipDuplicates=True)
        assert (preview["count"], preview["rows"][0]["front"]) == (2, "l’œuf")
    assert rules("readTable", 'a,"b'.encode(encoding))["error"]["code"] == "unclosedQuote"
