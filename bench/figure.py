from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One measurement beside its target."""

    name: str
    value: str
    target: str
    is_met: bool
