"""A tutor's class and its work, made through the API."""

from datetime import UTC, datetime

from e2e.friends import join

BANK = """Question,A,B,C,Answer,Explanation,Topic
What is half of 8?,four,two,six,A,Share 8 between 2.,Fractions
What is a third of 9?,three,one,nine,A,Share 9 between 3.,Fractions
Which is the capital of France?,Paris,Rome,=1+1,A,It is on the Seine.,Places
"""
RIGHTS = ["four", "three", "Paris"]


class Class:
    def __init__(self, server, name="Year 5 Saturday"):
        self.server = server
        self.tutor = join(server, "Ms Okafor")
        self.id = self.tutor.do("POST", "classes", {"name": name})["id"]
        self.code = self.tutor.do("POST", f"classes/{self.id}/code", {"origin": server.url})["code"]
        self.bank = self.tutor.do("POST", "banks/import?title=Mine", BANK.encode())["id"]

    def enrol(self, name, age="child"):
        pupil = join(self.server, name, age)
        pupil.do("POST", "class-code/use", {"code": self.code})
        return pupil

    def set(self, kind, title="Mock", **terms):
        usual = {
            "kind": kind,
            "title": title,
            "sources": [{"bank": self.bank, "topics": [], "count": 3}],
            "minutes": 10,
        }
        return self.tutor.do("POST", f"classes/{self.id}/assignments", usual | terms)["id"]


def sit(pupil, work, words):
    """Chooses the options with these words, and hands in."""
    questions = pupil.do("POST", f"class-work/{work}/start", {})["questions"]
    answers = [
        {"place": place, "given": [[option["value"]]], "at": datetime.now(UTC).isoformat()}
        for place, word in enumerate(words)
        for option in questions[place]["groups"][0]["options"]
        if option["text"]["plain"] == word
    ]
    pupil.do("POST", f"class-work/{work}/answers", {"answers": answers, "finishes": 0})
