"""The generator of the rules' JSON code and types, on a small project of its own."""

import subprocess
import sys

import pytest

from e2e.server import ROOT

SOURCE = """struct Sum: AutoWritable {
    let total: Int
}

enum SumModule {
    static func add(numbers: [Int], start: Int = 0) -> Sum { Sum(total: numbers.reduce(start, +)) }
}
"""


def generate(root, *flags):
    command = [sys.executable, "-m", "scripts.calls", "--root", root, *flags]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "Sources/SwotRules/SumCalls.swift"
    path.parent.mkdir(parents=True)
    path.write_text(SOURCE)
    assert generate(tmp_path, "--write").returncode == 0
    assert generate(tmp_path).returncode == 0
    return path


def test_a_stale_file_fails_the_check(tmp_path, source):
    types = tmp_path / "web/src/rules/types.ts"
    assert "add: Call<{ numbers: number[]; start?: number }, Sum>;" in types.read_text()
    source.write_text(SOURCE.replace("let total: Int", "let total: Int\n    var unit: String?"))
    (source.parent / "Generated/Gone.generated.swift").touch()
    check = generate(tmp_path)
    assert check.returncode == 1
    assert all(name in check.stderr for name in ["SumCalls.generated.swift", "Gone.generated.swift", "types.ts"])

    generate(tmp_path, "--write")
    assert generate(tmp_path).returncode == 0
    assert "unit: string | null;" in types.read_text()


@pytest.mark.parametrize(
    "member, cause",
    [
        ("let total: [String: Int]", "has no form in JSON"),
        ("let total: Money", "`Money` is not a struct"),
        ("var (total, count) = (0, 0)", "one property on a line"),
        ("let total: Int  // json: hidden", "`hidden` is not a note"),
    ],
)
def test_what_it_cannot_read_is_refused_with_its_line(tmp_path, source, member, cause):
    source.write_text(SOURCE.replace("let total: Int", member))
    result = generate(tmp_path, "--write")
    assert result.returncode == 1
    assert "SumCalls.swift:2: error" in result.stderr and cause in result.stderr
