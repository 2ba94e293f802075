"""What a saved pack does not hold."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LeftOut:
    kind: str
    """Such as "NPC" or "scene"."""
    name: str
    part: str | None = None
    """If not the whole of it."""

    def __str__(self) -> str:
        whole = f"The {self.kind} “{self.name}”"
        if self.part:
            return f"{whole}: {self.part}"
        return whole
