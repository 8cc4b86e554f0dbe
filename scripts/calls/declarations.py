"""What the Swift source declares, as far as JSON is concerned."""

import re
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Place:
    path: Path
    line: int


class Unreadable(Exception):
    """A declaration that lies outside the subset of Swift that the generator reads."""

    def __init__(self, place: Place, reason: str) -> None:
        super().__init__(f"{place.path}:{place.line}: error: {reason}")


@dataclass
class Member:
    """A property, a parameter, or a value of an enum's case."""

    place: Place
    name: str
    key: str
    type: str
    default: str | None = None
    doc: str = ""
    is_computed: bool = False
    is_flat: bool = False
    is_omitted: bool = False
    without: list[str] = field(default_factory=list)
    label: str = ""
    range: str | None = None
    seen_as: str | None = None

    @property
    def is_optional(self) -> bool:
        return self.type.endswith("?")


@dataclass
class Case:
    name: str
    tag: str
    values: list[Member]


@dataclass
class Call:
    place: Place
    name: str
    parameters: list[Member]
    result: str | None
    throws: bool
    doc: str


@dataclass
class Declaration:
    """A struct, an enum or a typealias, named with the types that it lies in."""

    place: Place
    name: str
    kind: str
    access: str = ""
    generics: list[str] = field(default_factory=list)
    conformances: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doc: str = ""
    aliased: str = ""
    members: list[Member] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    has_own_respond: bool = False
    # These matter only if the type turns out to travel as JSON.
    faults: list[Unreadable] = field(default_factory=list)

    @property
    def is_auto_readable(self) -> bool:
        return "AutoReadable" in self.conformances or "AutoConvertible" in self.conformances

    @property
    def is_auto_writable(self) -> bool:
        return "AutoWritable" in self.conformances or "AutoConvertible" in self.conformances

    @property
    def tag_key(self) -> str | None:
        return next((note.removeprefix("tagged by ") for note in self.notes if note.startswith("tagged by ")), None)

    def check(self) -> None:
        if self.faults:
            raise self.faults[0]


@dataclass
class Rules:
    declarations: dict[str, Declaration]

    def find(self, name: str, scope: str, place: Place) -> Declaration:
        """Looks a name up as Swift does, from the innermost type outwards."""
        outer = scope.split(".")
        for depth in range(len(outer), -1, -1):
            if found := self.declarations.get(".".join([*outer[:depth], name])):
                return found
        raise Unreadable(place, f"`{name}` is not a struct, enum or typealias of the rules.")

    def borrowed(self, member: Member, scope: str) -> tuple[Declaration, list[Member]]:
        """The type of a member that is `flat, without …`, and those of its members that are left."""
        owner = self.find(member.type, scope, member.place)
        owner.check()
        for key in set(member.without) - {each.key for each in owner.members}:
            raise Unreadable(member.place, f"`{owner.name}` has no member `{key}`.")
        return owner, [each for each in owner.members if each.key not in member.without]


def split_list(text: str) -> list[str]:
    """Splits at the commas that lie outside every bracket and string."""
    parts, depth = [""], 0
    for token in re.findall(r'"[^"]*"|\.\.<|->|.', text):
        depth += (token in "([<") - (token in ")]>")
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts if part.strip()]
