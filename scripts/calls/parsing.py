"""Reads declarations line by line. It relies on the indentation that `swift format` gives."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .declarations import Call, Case, Declaration, Member, Place, Rules, Unreadable, split_list

MODIFIERS = (
    r"(?P<modifiers>(?:(?:@\w+(?:\(\w+\))?|\w+\(set\)|public|package|(?:file)?private|static|mutating|indirect) )*)"
)
TYPE = re.compile(
    MODIFIERS + r"(?P<kind>struct|enum|extension) (?P<name>[\w.]+)(?:<(?P<generics>.*?)>)?(?:: (?P<conforms>.*?))? \{"
)
ALIAS = re.compile(MODIFIERS + r"typealias (?P<name>\w+) = (?P<type>.*)")
PROPERTY = re.compile(MODIFIERS + r"(?P<keyword>let|var) (?P<rest>.*)")
TYPED = re.compile(r"(?P<name>\w+)(?:: (?P<type>[^={]+?))?(?: = (?P<default>.+)|(?P<body> \{.*))?")
FUNCTION = re.compile(MODIFIERS + r"func (?P<name>\w+)")
SIGNATURE = re.compile(r"[^(]*\((?P<parameters>.*?)\)(?P<throws> throws\(Invalid\))?(?: -> (?P<result>[^{]+?))? \{")
PARAMETER = re.compile(r"(?P<label>\w+)(?: \w+)?: (?P<type>[^=]+?)(?: = (?P<default>.+))?")
CASE = re.compile(r"(?P<name>\w+)(?:\((?P<values>.*)\))?")
LITERAL_TYPES = [(r"-?[\d_]+", "Int"), (r"true|false", "Bool"), (r'".*"', "String"), (r"\[\d[\d_, ]*\]", "[Int]")]


@dataclass
class Line:
    place: Place
    depth: int
    code: str
    doc: str
    # What follows `// json`, or None when there is no such comment.
    notes: list[str] | None


def lines_of(path: Path) -> Iterator[Line]:
    """The lines of code, with the head of each declaration joined into one."""
    doc: list[str] = []
    numbered = enumerate(path.read_text().splitlines(), 1)
    for number, text in numbered:
        code = text.strip()
        if code.startswith("///"):
            doc.append(code[3:].strip())
            continue
        while re.match(MODIFIERS + "(func|struct|enum) ", code) and "{" not in code and (more := next(numbered, None)):
            code = (code + " " + more[1].strip()).replace("( ", "(").replace(" )", ")")
        code, mark, notes = code.partition("  // json")
        if code and not code.startswith("//"):
            depth = (len(text) - len(text.lstrip())) // 4
            listed = split_list(notes.removeprefix(":")) if mark else None
            yield Line(Place(path, number), depth, code, " ".join(doc).strip(), listed)
        doc = []


def read_rules(paths: list[Path]) -> Rules:
    declarations: dict[str, Declaration] = {}
    extended: list[tuple[str, Line]] = []
    for path in paths:
        # The types that are open, and whether each is only being extended.
        scopes: list[tuple[str, bool]] = []
        for line in lines_of(path):
            del scopes[line.depth :]
            if line.depth > len(scopes):
                continue
            prefix = scopes[-1][0] + "." if scopes else ""
            if match := TYPE.match(line.code):
                name, is_extension = prefix + match["name"], match["kind"] == "extension"
                scopes.append((name, is_extension))
                if not is_extension:
                    declarations[name] = read_type(name, match, line)
            elif match := ALIAS.fullmatch(line.code):
                name = prefix + match["name"]
                declarations[name] = Declaration(line.place, name, "typealias", doc=line.doc, aliased=match["type"])
            elif scopes and FUNCTION.match(line.code):
                extended.append((scopes[-1][0], line))
            elif scopes and not scopes[-1][1]:
                read_member(declarations[scopes[-1][0]], line)
    for name, line in extended:
        if name in declarations:
            read_function(declarations[name], line)
    return Rules(declarations)


def read_type(name: str, match: re.Match[str], line: Line) -> Declaration:
    access = next((word + " " for word in ["public", "package"] if word in match["modifiers"].split()), "")
    generics = [each.partition(":")[0] for each in split_list(match["generics"] or "")]
    for note in line.notes or []:
        if not re.fullmatch(r"omitted|by hand|tagged by \w+", note):
            raise Unreadable(line.place, f"`{note}` is not a note that a type can have.")
    conformances = split_list(match["conforms"] or "")
    return Declaration(line.place, name, match["kind"], access, generics, conformances, line.notes or [], line.doc)


def read_member(owner: Declaration, line: Line) -> None:
    try:
        if line.code.startswith("case "):
            owner.cases += [read_case(text, line) for text in split_list(line.code.removeprefix("case "))]
        elif member := read_property(line):
            member.is_omitted |= "omitted" in owner.notes and member.is_optional
            owner.members.append(member)
    except Unreadable as fault:
        owner.faults.append(fault)


def read_property(line: Line) -> Member | None:
    head = PROPERTY.match(line.code)
    if line.notes == ["never"]:
        return None
    if not head or {"static", "private", "fileprivate"} & set(head["modifiers"].split()):
        return None
    match = TYPED.fullmatch(head["rest"])
    if not match:
        raise Unreadable(line.place, "Declare one property on a line, as `let name: Type`.")
    if match["body"] and line.notes is None:
        return None
    kind = match["type"] or type_of(match["default"] or "", line.place)
    member = Member(line.place, match["name"], match["name"], kind, match["default"], line.doc, bool(match["body"]))
    for note in line.notes or []:
        apply_note(note, member)
    return member


def type_of(default: str, place: Place) -> str:
    for pattern, name in LITERAL_TYPES:
        if re.fullmatch(pattern, default):
            return name
    if match := re.fullmatch(r"([A-Z][\w.]*?)(\.[a-z]\w*|\(.*\))", default):
        return match[1]
    raise Unreadable(place, "Say what type this property has.")


def apply_note(note: str, member: Member) -> None:
    word, _, rest = note.partition(" ")
    if note == "flat":
        member.is_flat = True
    elif note == "omitted":
        member.is_omitted = True
    elif word == "without" and member.is_flat:
        member.without = rest.split()
    elif word == "in":
        member.range = rest
    elif word == "as":
        member.seen_as = rest
    elif re.fullmatch(r'"\w+"', note):
        member.key = note.strip('"')
    else:
        raise Unreadable(member.place, f"`{note}` is not a note that a property can have.")


def read_case(text: str, line: Line) -> Case:
    match = CASE.fullmatch(text)
    renamed = CASE.fullmatch(line.notes[0] if line.notes else text)
    if not match or not renamed:
        raise Unreadable(line.place, "Declare a case as `name` or `name(label: Type)`, with no raw value.")
    values = [each.rpartition(": ") for each in split_list(match["values"] or "")]
    keys = split_list(renamed["values"] or "") if line.notes else [label or "_" for label, _, _ in values]
    if len(keys) != len(values):
        raise Unreadable(line.place, "The note must name each of the case's values, with `_` for one that is flat.")
    members = [
        Member(line.place, f"value{index}", key, kind, is_flat=key == "_", label=label)
        for index, (key, (label, _, kind)) in enumerate(zip(keys, values, strict=True))
    ]
    return Case(match["name"], renamed["name"], members)


def read_function(owner: Declaration, line: Line) -> None:
    head = FUNCTION.match(line.code)
    if not head or "private" in head["modifiers"]:
        return
    owner.has_own_respond |= head["name"] == "respond"
    if not line.place.path.name.endswith("Calls.swift"):
        return
    signature = SIGNATURE.match(re.sub(r"^" + MODIFIERS, "", line.code))
    if not signature:
        raise Unreadable(
            line.place, "A call is `func name(label: Type) throws(Invalid) -> Type`. Make a helper private."
        )
    if any(call.name == head["name"] for call in owner.calls):
        raise Unreadable(line.place, f"`{owner.name}` has two calls named `{head['name']}`.")
    parameters = [read_parameter(text, line.place) for text in split_list(signature["parameters"])]
    throws = bool(signature["throws"])
    owner.calls.append(Call(line.place, head["name"], parameters, signature["result"], throws, line.doc))


def read_parameter(text: str, place: Place) -> Member:
    match = PARAMETER.fullmatch(text)
    if not match:
        raise Unreadable(place, f"`{text}` is not a parameter that a call can have.")
    label = match["label"]
    return Member(place, label, label, match["type"], match["default"], is_flat=label == "_")
