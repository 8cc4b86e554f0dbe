"""Groups, events and messages, made through the API."""

import uuid
from datetime import date, timedelta


def day(ahead):
    return (date.today() + timedelta(days=ahead)).isoformat()


def found(leader, name, members=(), **details):
    group = leader.do("POST", "groups", {"name": name, **details})
    for member in members:
        member.do("POST", f"groups/{group['id']}/join")
        if not group["isPublic"]:
            leader.do("POST", f"groups/{group['id']}/requests/{member.id}/accept")
    return group["id"]


def meetup_form(name, ahead=7, **details):
    times = {"start": f"{day(ahead)}T19:00", "end": f"{day(ahead)}T21:00", "timeZone": "Europe/London"}
    return {"name": name, "place": "The Depot", "city": "Leeds", **times, **details}


def host(member, name, **details):
    return member.do("POST", "meetups", meetup_form(name, **details))["id"]


def say(member, chat, text, **links):
    return member.do("POST", f"chats/{chat}/messages", {"id": str(uuid.uuid4()), "text": text, **links})["id"]


def without_limits(server):
    server.stop()
    server.arguments += ("--no-rate-limits",)
    server.start()


def make_operator(member):
    member.server.run_sql(f"UPDATE accounts SET role = 'operator' WHERE id = '{member.id}'")
