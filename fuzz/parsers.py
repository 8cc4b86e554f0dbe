"""Runs libFuzzer on each target of Tests/Fuzz. What it finds, and its growing corpus, stay in .build/fuzz."""

import os
import re
import subprocess

from e2e.server import ROOT
from fuzz.seeds import seeds

OUT = ROOT / ".build/fuzz"
SECONDS = os.environ.get("SWOT_FUZZ_SECONDS", "60")
LIBRARIES = ["libcmark-gfm", "libzip", "libzstd", "expat", "sqlite3", "gumbo", "libical", "libcrypto", "uchardet"]
LIBRARIES += ["libutf8proc"]


def build() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    swiftc = ["swiftc", "-sanitize=fuzzer", "-g", "-wmo", "-parse-as-library", "-package-name", "swot", f"-I{OUT}"]
    swiftc += ["-swift-version", "6", "-enable-experimental-feature", "Extern", "-enable-testing"]
    swiftc += [f"-I{each.parent}" for each in ROOT.glob("Sources/Libraries/*/module.modulemap")]
    for module in ("SwotRules", "SwotFormats"):
        files = sorted((ROOT / "Sources" / module).rglob("*.swift"))
        built = OUT / f"{module}-code.o"
        if not built.exists() or any(
            each.stat().st_mtime > built.stat().st_mtime for each in [*files, *OUT.glob("SwotRules-code.o")]
        ):
            outputs = ["-emit-module-path", str(OUT / f"{module}.swiftmodule"), "-o", str(built)]
            subprocess.run([*swiftc, "-c", "-module-name", module, *outputs, *files], check=True)
    libraries = subprocess.check_output(["pkg-config", "--libs-only-l", *LIBRARIES], text=True).split()
    sources = [ROOT / "Tests/Fuzz/Targets.swift", ROOT / "Sources/SwotCore/Pictures/PictureHeader.swift"]
    sources += [ROOT / "Sources/SwotCore/Pictures/FileFields.swift"]
    objects = [OUT / "SwotRules-code.o", OUT / "SwotFormats-code.o"]
    subprocess.run([*swiftc, "-package-name", "Swot", *sources, *objects, *libraries, "-o", OUT / "fuzzer"], check=True)


def run() -> bool:
    build()
    is_clean = True
    for target, samples in seeds().items():
        corpus = OUT / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for number, sample in enumerate(samples):
            (corpus / f"seed-{number}").write_bytes(sample)
        flags = [f"-max_total_time={SECONDS}", "-timeout=20", "-rss_limit_mb=1024", f"-artifact_prefix={target}-"]
        result = subprocess.run(
            [OUT / "fuzzer", corpus, *flags], cwd=OUT, env=os.environ | {"SWOT_FUZZ": target}, capture_output=True
        )
        report = result.stderr.decode(errors="replace")
        (OUT / f"{target}.log").write_text(report)
        done = re.search(r"Done (\d+) runs", report)
        print(f"{target}: {int(done[1]):,} inputs" if done else f"{target}: FAILED, see {OUT}/{target}.log", flush=True)
        is_clean &= result.returncode == 0
    return is_clean
