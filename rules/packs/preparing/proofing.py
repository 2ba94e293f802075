"""Holding a changed pack to all that a file is held to, and saying in a form's words what is wrong with it."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import JsonValue, ValidationError
from pydantic_core import ErrorDetails, to_json

from rules.core.play.staging import Fault
from rules.core.play.system import AnySystem
from rules.core.saved.pack import Pack, pack_from
from rules.core.words.refusals import Refusal, refuse_all
from rules.packs.preparing.blanks import Section
from rules.packs.reading import checking
from rules.packs.reading.examples import without_a_file
from rules.packs.reading.loading import MAX_PACK_BYTES
from rules.packs.saving import fitting

QUICK_BYTES = 48 * 1024
"""A pack up to this size is checked in less time than a worker takes to start."""


@dataclass(frozen=True)
class PartChange:
    section: Section
    name: str
    scene: str | None
    """The one that it is, or is in."""
    formerly: str | None
    """The name that it had, if it has been renamed."""
    is_removal: bool


@dataclass(frozen=True)
class Revised:
    pack: Pack
    change: PartChange
    replaces: str | None
    """The name of the pack that it was made from."""


@dataclass(frozen=True)
class Proof:
    """A changed pack that has yet to be checked. It can be pickled."""

    system: AnySystem
    replaces: str | None
    earlier: Pack
    data: dict[str, JsonValue]
    change: PartChange

    @property
    def is_quick(self) -> bool:
        return len(to_json(self.data)) <= QUICK_BYTES

    def checked(self) -> Revised:
        """The pack, or a refusal with its mistakes. Those that an earlier release let in are not held against it."""
        try:
            pack = pack_from(self.data)
        except ValidationError as invalid:
            raise Refusal("\n".join(self._told(map(_beyond_its_limit, invalid.errors())))) from None
        if faults := list(checking.faults(pack, self.system)):
            old = {fault.problem for fault in checking.faults(self.earlier, self.system)}
            refuse_all(self._told(fault for fault in faults if fault.problem not in old))
        if not self.change.is_removal and fitting.excess(self.data) > 0:
            raise Refusal(f"A pack can be {MAX_PACK_BYTES // 1024} KB, and this would pass that. Remove something.")
        return Revised(pack, self.change, self.replaces)

    def _told(self, faults: Iterable[Fault]) -> list[str]:
        lines = list(dict.fromkeys(without_a_file(self.data, fault) for fault in faults))
        if lines and self.change.is_removal:
            return [f"“{self.change.name}” stays, since without it the pack would have mistakes:", *lines]
        return lines


def _beyond_its_limit(error: ErrorDetails) -> Fault:
    """The fault of a value. A form gives each its right shape, so only a limit can be passed."""
    place = error["loc"]
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    limits = error.get("ctx", {})
    match error["type"]:
        case "too_long":
            return Fault(place, f"There is room for {limits['max_length']} under “{key}”. Remove one first.")
        case "string_too_long":
            return Fault(place, f"Its “{key}” can be {limits['max_length']:,} characters long.")
        case "greater_than_equal":
            return Fault(place, f"Its “{key}” must be {limits['ge']} at least.")
        case "less_than_equal":
            return Fault(place, f"Its “{key}” can be {limits['le']} at most.")
        case _:
            return Fault(place, f"Its “{key}” cannot be that.")
