"""The keys that Escalation adds to a pack, and the mistakes that only it can judge."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from rules.core.play.staging import Fault, refused
from rules.core.saved.pack import Outcome, Pack, PackTest
from rules.core.saved.parts import Place
from rules.core.words.refusals import Refusal
from rules.escalation.state import MOST_BOXES
from rules.escalation.stats import STANDARD_STATS, read_stat_names, read_stats, read_typed
from rules.packs.reading.examples import as_in, nearest


class EscalationOutcome(Outcome, game="escalation"):
    dice: dict[Literal["escalation", "trouble"], Annotated[int, Field(ge=-5, le=5)]] = {}
    """Escalation: what to add to each die."""
    hero_points: Annotated[int, Field(ge=-9, le=9)] = 0
    """Escalation: for each player."""


class EscalationPackTest(PackTest, game="escalation"):
    position: Literal["dominant", "daring", "desperate"] | None = None
    """Escalation: the roller's."""

    def terms(self) -> list[str]:
        return [*super().terms(), self.position] if self.position else super().terms()


def stat_names(pack: Pack) -> list[str]:
    with suppress(KeyError, Refusal):
        return read_stat_names(pack.house_rules()["stats"])
    return STANDARD_STATS


def _test(place: Place, test: PackTest, stats: list[str]) -> Iterator[Fault]:
    if test.kind not in ("check", "threat"):
        problem = "In Escalation a test is a check, which a hero rolls, or a threat, which an NPC rolls"
        yield Fault((*place, "kind"), as_in(problem, "kind", "threat" if test.opponent else "check"))
    if test.kind == "threat" and test.opponent is None:
        yield Fault(place, as_in("A threat needs one of the pack's NPCs to roll it", "opponent", "Guard"))
    if test.kind == "check" and test.opponent is not None:
        yield Fault((*place, "opponent"), as_in("Only a threat has an opponent. Make it one", "kind", "threat"))
    if not test.skills:
        yield Fault(place, as_in("Name the stats that fit", "skills", stats[0]))
    for stat in test.skills:
        if stat not in stats:
            meant = nearest(stat, stats) or nearest(stat[:3], stats) or stats[0]
            problem = f"“{stat}” is not a stat here. The stats are {', '.join(stats)}"
            yield Fault((*place, "skills"), as_in(problem, "skills", meant))


def faults(pack: Pack) -> Iterator[Fault]:
    stats = stat_names(pack)
    for key, ready in (("pc", pack.pc), ("npc", pack.npc)):
        for index, each in enumerate(ready):
            yield from refused((key, index, "sheet"), read_stats, each.sheet, stats)
            if each.hp and key == "pc":
                yield Fault((key, index, "hp"), "Only an NPC has hp. Every hero has the same harm track.")
            elif each.hp and each.hp > MOST_BOXES:
                yield Fault(
                    (key, index, "hp"),
                    as_in(f"In Escalation an NPC has up to {MOST_BOXES} harm boxes", "hp", MOST_BOXES),
                )
    for at, scene in enumerate(pack.scene):
        for index, test in enumerate(scene.test):
            yield from _test(("scene", at, "test", index), test, stats)


def advice(pack: Pack) -> Iterator[Fault]:
    """Whatever is left out of a sheet, or may be misread. Nobody is asked about it when the character is made."""
    stats = stat_names(pack)
    for key, ready in (("pc", pack.pc), ("npc", pack.npc)):
        for index, each in enumerate(ready):
            for doubt in read_typed(each.sheet, stats).doubts:
                yield Fault((key, index, "sheet"), doubt)
