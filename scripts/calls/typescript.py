"""Writes a TypeScript type for each module's calls, and for every type that they reach."""

import re
import textwrap

from .declarations import Call, Case, Declaration, Member, Place, Rules, Unreadable

HEADER = """// Generated from Sources/SwotRules by scripts/calls. Run `make format`.
import type { Call } from "./module";
"""
PLAIN = {"String": "string", "Bool": "boolean", "JSON": "unknown", "OpaqueObject": "object", "Never": "never"}
PLAIN |= dict.fromkeys(["Int", "Int64", "UInt32"], "number")
# The bridge in web/src/rules/module.ts sends these with every call.
SUPPLIED = {"attachment", "now", "utcOffset"}


def typescript(rules: Rules) -> str:
    writer = Writer(rules)
    tables = [writer.table(module) for module in rules.declarations.values() if module.calls]
    return "\n".join([HEADER, *(text for _, text in sorted(writer.written.items())), *tables])


def comment(doc: str, indent: str = "") -> str:
    lines = textwrap.wrap(doc.replace("``", "`"), 110)
    if len(lines) < 2:
        return "".join(f"{indent}/** {line} */\n" for line in lines)
    return f"{indent}/**\n" + "".join(f"{indent} * {line}\n" for line in lines) + f"{indent} */\n"


class Writer:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.written: dict[str, str] = {}
        self.swift_names: dict[str, str] = {}

    def type(self, swift: str, owner: Declaration, place: Place) -> str:
        if swift.endswith("?"):
            return self.type(swift[:-1], owner, place) + " | null"
        if match := re.fullmatch(r"\[([^:]*)\]", swift):
            item = self.type(match[1], owner, place)
            return f"({item})[]" if " " in item else f"{item}[]"
        if swift in PLAIN or swift in owner.generics:
            return PLAIN.get(swift, swift)
        match = re.fullmatch(r"([\w.]+)(?:<(.*)>)?", swift)
        if not match:
            raise Unreadable(place, f"`{swift}` has no form in JSON. Use a struct, an enum, an array or an optional.")
        if match[1] == "ID":
            return "string"
        argument = self.type(match[2], owner, place) if match[2] else None
        if match[1] == "MemberChanges" and argument:
            return f"{{ [Key in keyof {argument}]?: {argument}[Key] | null }}"
        name = self.declare(self.rules.find(match[1], owner.name, place))
        return f"{name}<{argument}>" if argument else name

    def declare(self, declared: Declaration) -> str:
        name = declared.name.replace(".JSONForm", "").replace(".", "")
        if self.swift_names.setdefault(name, declared.name) != declared.name:
            raise Unreadable(declared.place, f"This and `{self.swift_names[name]}` would both be `{name}`.")
        if name not in self.written:
            # A type may hold itself.
            self.written[name] = ""
            form = self.rules.declarations.get(declared.name + ".JSONForm", declared)
            head = f"{name}<{', '.join(declared.generics)}>" if declared.generics else name
            self.written[name] = comment(declared.doc) + self.definition(head, form)
        return name

    def definition(self, name: str, form: Declaration) -> str:
        form.check()
        if form.kind == "typealias":
            return f"export type {name} = {self.type(form.aliased, form, form.place)};\n"
        if form.conformances[:1] == ["String"]:
            return f"export type {name} = " + " | ".join(f'"{case.name}"' for case in form.cases) + ";\n"
        is_described = ".JSONForm" in form.name or "by hand" in form.notes
        if not (form.is_auto_readable or form.is_auto_writable or is_described):
            raise Unreadable(form.place, f"`{form.name}` travels as JSON. Make it Auto, or give it a `JSONForm`.")
        if form.kind == "enum":
            return f"export type {name} =" + "".join(f"\n  | {self.case(each, form)}" for each in form.cases) + ";\n"
        is_input = form.is_auto_readable and not form.is_auto_writable
        bases, fields = self.members(form.members, form, is_input)
        body = "".join(f"{comment(doc, '  ')}  {text};\n" for doc, text in fields)
        return f"export interface {name}{' extends ' * bool(bases)}{', '.join(bases)} {{\n{body}}}\n"

    def members(
        self, members: list[Member], owner: Declaration, is_input: bool
    ) -> tuple[list[str], list[tuple[str, str]]]:
        """The types that are taken in whole, and each other member with its comment."""
        bases, fields = [], []
        for member in members:
            if member.without:
                lender, borrowed = self.rules.borrowed(member, owner.name)
                more_bases, more_fields = self.members(borrowed, lender, is_input)
                bases += more_bases
                fields += more_fields
            elif member.is_flat:
                base = self.type(member.type.removesuffix("?"), owner, member.place)
                bases.append(f"Partial<{base}>" if member.is_optional else base)
            else:
                fields.append((member.doc, self.field(member, owner, is_input)))
        return bases, fields

    def field(self, member: Member, owner: Declaration, is_input: bool) -> str:
        may_be_missing = member.is_omitted or (is_input and (member.is_optional or member.default is not None))
        swift = member.seen_as or (member.type.removesuffix("?") if member.is_omitted else member.type)
        return f"{member.key}{'?' * may_be_missing}: {self.type(swift, owner, member.place)}"

    def inline(self, members: list[Member], owner: Declaration, is_input: bool, first: list[str]) -> str:
        bases, fields = self.members(members, owner, is_input)
        texts = first + [text for _, text in fields]
        return " & ".join(bases + [f"{{ {'; '.join(texts)} }}"] * bool(texts)) or "object"

    def case(self, case: Case, owner: Declaration) -> str:
        return self.inline(case.values, owner, False, [f'{owner.tag_key}: "{case.tag}"'] * bool(owner.tag_key))

    def call(self, call: Call, module: Declaration) -> str:
        request = self.inline([each for each in call.parameters if each.name not in SUPPLIED], module, True, [])
        result = self.type(call.result, module, call.place) if call.result else "null"
        return f"{comment(call.doc, '  ')}  {call.name}: Call<{request}, {result}>;\n"

    def table(self, module: Declaration) -> str:
        calls = "".join(self.call(call, module) for call in module.calls)
        return f"export interface {module.name.removesuffix('Module')}Calls {{\n{calls}}}\n"
