"""Writes the JSON readers and writers, and each module's dispatch."""

from collections import defaultdict
from dataclasses import replace

from .declarations import Call, Case, Declaration, Member, Rules, Unreadable


def swift_files(rules: Rules) -> dict[str, str]:
    """One file for each source, so that a WebAssembly module compiles only the code of the sources that it lists."""
    extensions: dict[str, list[str]] = defaultdict(list)
    for each in rules.declarations.values():
        parts = [reader(each)] if each.is_auto_readable else []
        parts += [writer(each, rules)] if each.is_auto_writable else []
        parts += dispatch(each) if each.calls else []
        if parts:
            body = "\n\n".join("\n".join(indented(part)) for part in parts)
            extensions[each.place.path.stem].append(f"extension {each.name} {{\n{body}\n}}\n")
    return {f"{source}.generated.swift": "\n".join([header(source), *texts]) for source, texts in extensions.items()}


def header(source: str) -> str:
    return f"// swift-format-ignore-file\n// Generated from {source}.swift by scripts/calls. Run `make format`.\n"


def indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]


def reading(member: Member) -> str:
    key = f'"{member.key}"'
    if member.is_flat:
        return f"{member.type}(json: json)"
    arguments = [key] + [f"in: {member.range}"] * bool(member.range) + [f"or: {member.default}"] * bool(member.default)
    read = f"json.read({', '.join(arguments)})"
    return f"json[{key}].isNull ? nil : {read}" if member.range and member.is_optional else read


def case_reading(case: Case) -> str:
    values = ", ".join(f"{value.label}: " * bool(value.label) + f"try {reading(value)}" for value in case.values)
    return f'case "{case.tag}": self = .{case.name}' + f"({values})" * bool(values)


def reader(owner: Declaration) -> list[str]:
    owner.check()
    lines = [f"self.{each.name} = try {reading(each)}" for each in owner.members if not each.is_computed]
    if owner.kind == "enum":
        if not owner.tag_key:
            raise Unreadable(owner.place, "An enum that is AutoReadable must be `tagged by` a member.")
        tags = ", ".join(case.tag for case in owner.cases)
        lines = [
            f'switch try json.read("{owner.tag_key}", as: String.self) {{',
            *(case_reading(case) for case in owner.cases),
            f'default: throw .expected("one of {tags}")',
            "}",
        ]
    return [f"{owner.access}init(json: JSON) throws(Invalid) {{", *indented(lines), "}"]


def writing(member: Member) -> str:
    if member.is_flat:
        return f"object.put(membersOf: {member.name}.json)"
    label = "" if not member.is_omitted else "unlessNull: " if member.is_optional else "unlessEmpty: "
    return f'object.put("{member.key}", {label}{member.name})'


def case_writing(case: Case, tag_key: str | None) -> list[str]:
    names = ", ".join(f"let {value.name}" for value in case.values)
    pattern = f"case .{case.name}({names}):" if names else f"case .{case.name}:"
    if not tag_key and [value.is_flat for value in case.values] == [True]:
        return [f"{pattern} return {case.values[0].name}.json"]
    tag = [f'object.put("{tag_key}", "{case.tag}")'] if tag_key else []
    return [pattern, *indented(tag + [writing(value) for value in case.values] or ["break"])]


def writer(owner: Declaration, rules: Rules) -> list[str]:
    owner.check()
    lines = []
    for member in owner.members:
        if member.without:
            _, borrowed = rules.borrowed(member, owner.name)
            lines += [writing(replace(each, name=f"self.{member.name}.{each.name}")) for each in borrowed]
        else:
            lines.append(writing(replace(member, name=f"self.{member.name}")))
    if owner.kind == "enum":
        lines = ["switch self {", *(line for case in owner.cases for line in case_writing(case, owner.tag_key)), "}"]
    if any("object." in line for line in lines):
        lines = ["var object = JSONObject()", *lines, "return object.json"]
    return [f"{owner.access}var json: JSON {{", *indented(lines), "}"]


def calling(call: Call) -> list[str]:
    arguments = [
        ("" if each.is_flat else f"{each.name}: ") + ("attachment" if each.name == "attachment" else reading(each))
        for each in call.parameters
    ]
    can_throw = call.throws or any(each.name != "attachment" for each in call.parameters)
    expression = f"{'try ' * can_throw}self.{call.name}({', '.join(arguments)})"
    return [f"case .{call.name}: return {expression}.json" if call.result else f"case .{call.name}: {expression}"]


def dispatch(module: Declaration) -> list[list[str]]:
    modifier = "static" if module.kind == "enum" else "mutating"
    names = ["private enum CallName: String {", *indented([f"case {call.name}" for call in module.calls]), "}"]
    switch = [
        'let name: String = try json.read("call")',
        "switch CallName(rawValue: name) {",
        "case nil: throw Invalid.unknownCall(name)",
        *(line for call in module.calls for line in calling(call)),
        "}",
        *(["return .null"] if any(call.result is None for call in module.calls) else []),
    ]
    head = f"{modifier} func dispatch(_ json: JSON, attachment: [UInt8]) throws(Invalid) -> JSON {{"
    respond = [
        '/// Answers `{"call", …}` with `{"result"}` or `{"error"}`.',
        f"{module.access}{modifier} func respond(to request: [UInt8], attachment: [UInt8] = []) -> JSON {{",
        "    do {",
        '        return ["result": try dispatch(JSON(parsing: request), attachment: attachment)]',
        "    } catch {",
        '        return ["error": error.json]',
        "    }",
        "}",
    ]
    return [names, [head, *indented(switch), "}"], *([] if module.has_own_respond else [respond])]
