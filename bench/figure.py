from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    """One measurement beside its target."""

    name: str
    value: str
    target: str
    is_met: bool


def megabytes(process: int, measure: str = "VmRSS") -> float:
    """A process's resident memory. VmHWM is the most that it has been."""
    return int(Path(f"/proc/{process}/status").read_text().split(f"{measure}:")[1].split()[0]) * 1024 / 1e6
