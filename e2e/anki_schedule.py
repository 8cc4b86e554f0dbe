"""Makes a collection with a card for each way in which a schedule can be lost, and says how Anki sees one.

    TZ=ZONE python -m e2e.anki_schedule make sm2|fsrs FOLDER
    TZ=ZONE python -m e2e.anki_schedule open PACKAGE FOLDER

It is a program of its own, since the library keeps the time zone that it started in.
"""

import json
import sys
import time
from datetime import date
from pathlib import Path

from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest

from e2e.transfers import add_note, export

DAY = 86_400
FSRS_5 = [0.2, 0.6, 1.2, 8, 7.5, 0.5, 1.5, 0.005, 1.0, 0.12, 0.7, 1.9, 0.11, 0.3, 2.3, 0.23, 3, 0.3, 0.6]


def add_cards(anki):
    def card(front, *buttons, deck="Edges"):
        (made,) = add_note(anki, "Basic", deck, front, "Answer").cards()
        for button in buttons:
            made.load()
            made.start_timer()
            anki.sched.answerCard(made, button)
        return made.id

    def old(front, due_in):
        """Answered over a year, and put away for longer than FSRS would."""
        made, now = card(front), int(time.time() * 1000)
        for number, (ago, wait) in enumerate([(390, 4), (380, 30), (300, 250), (50, 700)]):
            row = (now - ago * DAY * 1000 + made % 100_000, made, wait, number, min(number, 1))
            anki.db.execute("INSERT INTO revlog VALUES (?, ?, 0, 3, ?, ?, 2650, 7000, ?)", *row)
        change = "type = 2, queue = 2, ivl = 700, factor = 2650, reps = 4, lapses = 2, due = ?"
        anki.db.execute(f"UPDATE cards SET {change} WHERE id = ?", anki.sched.today + due_in, made)
        return made

    card("learnt", 4)
    card("in its steps", 3)
    old("far off", 650)
    old("overdue", -9)
    anki.sched.schedule_cards_as_new([old("reset", 650)])
    anki.sched.set_due_date([old("due date set", 650)], "4")
    anki.sched.set_due_date([card("known without answers")], "200!")
    anki.set_user_flag_for_cards(5, [card("flagged")])
    anki.sched.suspend_cards([old("suspended", 3)])
    previewed = anki.get_card(old("previewed", 12))
    cram = anki.decks.get(anki.decks.new_filtered("Cram"))
    anki.decks.save({**cram, "terms": [["front:previewed", 100, 0]], "resched": False})
    anki.sched.rebuild_filtered_deck(cram["id"])
    previewed.load()
    previewed.start_timer()
    anki.sched.answerCard(previewed, 1)
    for deck in ["Paused", "Parent::One", "Parent::Two"]:
        for number in range(4):
            card(f"{deck} {number}", deck=deck)


def set_options(anki):
    preset = anki.decks.add_config("Paused")
    preset["new"] |= {"perDay": 0, "bury": True, "initialFactor": 2300}
    preset["rev"]["maxIvl"], preset["lapse"]["leechAction"], preset["fsrsParams5"] = 30, 0, FSRS_5
    anki.decks.update_config(preset)
    anki.decks.save({**anki.decks.by_name("Paused"), "conf": preset["id"]})
    anki.decks.save({**anki.decks.by_name("Parent"), "newLimit": 5})
    anki.decks.save({**anki.decks.by_name("Parent::Two"), "desiredRetention": 97})


def view(anki):
    """Days are ordinals of the learner's dates."""
    late_today = anki.sched.day_cutoff - 3600
    today = date.fromtimestamp(late_today - DAY // 2).toordinal()
    cards, decks = {}, {}
    for card in map(anki.get_card, anki.find_cards("")):
        due = card.odue if card.odid else card.due
        days = (due - anki.sched.day_cutoff) // DAY + 1 if due > 10**9 else due - anki.sched.today
        log = "SELECT id, ease, ivl, lastIvl, factor, time, type FROM revlog WHERE cid = ? ORDER BY id"
        cards[card.note()["Front"]] = {
            "deck": anki.decks.name(card.odid or card.did),
            "due": today + days if card.type and card.queue != -1 else None,
            "flag": card.user_flag(),
            "figures": [card.type, card.ivl, card.factor, card.reps, card.lapses, card.left % 1000],
            "log": anki.db.all(log, card.id),
        }
    for deck in anki.decks.all():
        if not deck["dyn"] and deck["name"] != "Parent::Empty":
            preset = anki.decks.config_dict_for_deck_id(deck["id"])
            own = [deck[name] for name in ("newLimit", "reviewLimit", "desiredRetention")]
            decks[deck["name"]] = [own, {name: preset[name] for name in preset if name not in ("id", "mod", "usn")}]
    offset = time.localtime(late_today).tm_gmtoff // 60
    return {"today": today, "now": late_today * 1000, "utcOffset": offset, "cards": cards, "decks": decks}


def make(scheduler, folder):
    anki = Collection(str(folder / "made.anki2"))
    anki.db.execute("UPDATE col SET crt = crt - 400 * ?", DAY)
    anki.close()
    anki.reopen()
    anki.decks.id("Parent::Empty")
    anki.set_config("fsrs", scheduler == "fsrs")
    add_cards(anki)
    set_options(anki)
    seen = view(anki)
    export(anki, folder / "made.colpkg")
    anki.close()
    return seen


def open_package(package, folder):
    anki = Collection(str(folder / "opened.anki2"))
    options = ImportAnkiPackageOptions(with_scheduling=True, with_deck_configs=True)
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=package, options=options))
    seen = view(anki)
    assert anki.fix_integrity()[1]
    anki.close()
    return seen


if __name__ == "__main__":
    print(json.dumps({"make": make, "open": open_package}[sys.argv[1]](sys.argv[2], Path(sys.argv[3]))))
