"""Events over real connections, and their calendars as another program reads them."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar

from e2e.friends import join
from e2e.groups import host, meetup_form


def test_twenty_answers_at_once_for_the_last_place_seat_one(server):
    owner, early, *guests = (join(server, f"Guest {number}") for number in range(22))
    meetup = host(owner, "Supper", capacity=2, isPublic=True)
    early.do("PUT", f"meetups/{meetup}/answer", {"answer": "going"})
    line = threading.Barrier(len(guests))

    def answer(guest):
        line.wait()
        return guest.do("PUT", f"meetups/{meetup}/answer", {"answer": "going"})

    with ThreadPoolExecutor(len(guests)) as pool:
        replies = list(pool.map(answer, guests))
    assert Counter(reply["answer"] for reply in replies) == {"going": 1, "waiting": 19}
    assert sorted(reply.get("placeInQueue", 0) for reply in replies) == list(range(20))
    assert Counter(each["answer"] for each in owner.items(f"meetups/{meetup}/guests")) == {"going": 2, "waiting": 19}


def events(reply):
    assert reply.status == 200 and reply.headers["Content-Type"] == "text/calendar; charset=utf-8"
    lines = reply.body.split(b"\r\n")
    # Each line is whole UTF-8 by itself, so no fold has cut a character in two.
    assert all(len(line) <= 75 and "\n" not in line.decode() for line in lines) and lines[-1] == b""
    return Calendar.from_ical(reply.body).walk("VEVENT")


def test_the_calendar_keeps_its_times_across_a_clock_change_and_its_text_whole(server):
    owner, guest = join(server, "Host"), join(server, "Guest")
    zone, first = ZoneInfo("America/New_York"), date(date.today().year + 1, 3, 1)
    name = "Dumplings, tea; 饺子 \\ more"
    notes = "Bring:\r\nflour, water\n\nEND:VEVENT\n" + "我们一起包饺子，然后喝茶。" * 12 + " 🥟"
    form = {"start": f"{first}T19:00", "end": f"{first}T21:30", "timeZone": zone.key, "isPublic": True, "weeks": 4}
    form |= {"description": notes, "place": "Room 2, 唐人街", "link": "example.org/a,b?c=d;e"}
    meetup = host(owner, name, **form)

    dates = events(guest.call("GET", f"meetups/{meetup}/calendar"))
    wanted = [datetime(first.year, 3, 1 + 7 * week, 19, tzinfo=zone) for week in range(4)]
    assert len({each.utcoffset() for each in wanted}) == 2
    assert [each.start for each in dates] == wanted
    assert [each.end for each in dates] == [each + timedelta(hours=2.5) for each in wanted]
    assert len({str(each["UID"]) for each in dates}) == 4
    for each in dates:
        assert (each["SUMMARY"], each["DESCRIPTION"]) == (name, notes.replace("\r", ""))
        assert (each["LOCATION"], each["URL"]) == ("Room 2, 唐人街, Leeds", "https://example.org/a,b?c=d;e")

    path = guest.do("POST", "calendar-link")["path"]
    assert events(server.request("GET", path)) == []
    guest.do("PUT", f"meetups/{meetup}/answer", {"answer": "maybe"})
    [before] = events(server.request("GET", path))
    assert before["STATUS"] == "TENTATIVE"
    owner.do("PUT", f"meetups/{meetup}", meetup_form(name, **form | {"start": f"{first}T18:00"}))
    owner.do("POST", f"meetups/{meetup}/cancel", {})
    [after] = events(server.request("GET", path))
    assert (after["UID"], after["SEQUENCE"], after["STATUS"]) == (before["UID"], before["SEQUENCE"] + 2, "CANCELLED")
    assert after.start == before.start - timedelta(hours=1)

    newer = guest.do("POST", "calendar-link")["path"]
    assert [server.request("GET", each).status for each in (path, newer)] == [404, 200]
    guest.do("DELETE", "calendar-link")
    assert server.request("GET", newer).status == 404
