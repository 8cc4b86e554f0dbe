"""Reads which file uses which, from the index that the Swift compiler writes during a debug build."""

import ctypes
import json
import subprocess
from collections.abc import Iterator
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

# From indexstore.h.
RECORD_DEPENDENCY = 2
DEFINITION, REFERENCE = 1 << 1, 1 << 2


class Use(NamedTuple):
    """The paths are from the project's root."""

    user: str
    name: str
    home: str


class Text(ctypes.Structure):
    _fields_ = (("start", c_void_p), ("length", c_size_t))

    def __str__(self) -> str:
        return ctypes.string_at(self.start, self.length).decode() if self.length else ""


class Index:
    def __init__(self, root: Path) -> None:
        target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))
        self.library = ctypes.CDLL(str(Path(target["paths"]["runtimeResourcePath"]).parent / "libIndexStore.so"))
        self.root, self.folder = root, root / ".build/debug/index/store"
        self.store = self.call("store_create", c_void_p, c_char_p(bytes(self.folder)), None)

    def uses(self) -> set[Use]:
        found = {file: list(self.symbols(unit)) for file, unit in self.latest_units().items()}
        homes = {key: file for file, symbols in found.items() for key, _, roles in symbols if roles & DEFINITION}
        return {
            Use(file, name, homes[key])
            for file, symbols in found.items()
            for key, name, roles in symbols
            if roles & REFERENCE and key in homes and not name.startswith(("getter:", "setter:"))
        }

    def latest_units(self) -> dict[str, int]:
        """The index also keeps what was compiled from files that have since moved or gone."""
        units = {}
        for path in sorted(self.folder.glob("v*/units/*"), key=lambda path: path.stat().st_mtime):
            unit = self.call("unit_reader_create", c_void_p, c_void_p(self.store), path.name.encode(), None)
            file = Path(str(self.call("unit_reader_get_main_file", Text, c_void_p(unit))))
            if file.is_relative_to(self.root / "Sources") and file.exists():
                units[str(file.relative_to(self.root))] = unit
        return units

    def symbols(self, unit: int) -> Iterator[tuple[str, str, int]]:
        """The unique key, the name and the roles of each mention of a symbol."""
        records: list[str] = []
        mentions: list[tuple[str, str, int]] = []

        def take_dependency(dependency: c_void_p) -> None:
            if self.call("unit_dependency_get_kind", c_int, dependency) == RECORD_DEPENDENCY:
                records.append(str(self.call("unit_dependency_get_name", Text, dependency)))

        def take_mention(mention: c_void_p) -> None:
            symbol = c_void_p(self.call("occurrence_get_symbol", c_void_p, mention))
            key, name = self.call("symbol_get_usr", Text, symbol), self.call("symbol_get_name", Text, symbol)
            mentions.append((str(key), str(name), self.call("occurrence_get_roles", c_uint64, mention)))

        self.each("unit_reader_dependencies_apply_f", unit, take_dependency)
        for name in records:
            record = self.call("record_reader_create", c_void_p, c_void_p(self.store), name.encode(), None)
            self.each("record_reader_occurrences_apply_f", record, take_mention)
        yield from mentions

    def each(self, name: str, reader: int, take: Any) -> None:
        callback = ctypes.CFUNCTYPE(c_bool, c_void_p, c_void_p)(lambda _, item: take(c_void_p(item)) is None)
        self.call(name, c_bool, c_void_p(reader), None, callback)

    def call(self, name: str, result: Any, *arguments: Any) -> Any:
        function = getattr(self.library, "indexstore_" + name)
        function.restype = result
        return function(*arguments)
