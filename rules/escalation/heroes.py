"""Making and changing heroes and their opposition."""

from rules.core import naming
from rules.core.refusals import Refusal
from rules.core.templates import template as find_template
from rules.core.viewer import Ref
from rules.escalation import pacing
from rules.escalation.state import EscalationMove, Hero
from rules.escalation.stats import STANDARD_STATS, read_stats


def _stats(move: EscalationMove, text: str | None, template: str | None, npc: bool) -> dict[str, int]:
    """A template's numbers go to the table's own stats in order, and typed ones go over them."""
    names = move.state.settings.stats
    ready = read_stats(find_template("escalation", template, npc).sheet, STANDARD_STATS) if template else {}
    if not ready.keys() <= set(names):
        ready = {name: ready.get(standard, 0) for name, standard in zip(names, STANDARD_STATS, strict=False)}
    return ready | read_stats(text or "", names)


def create(move: EscalationMove, name: str | None, sheet: str | None = None, template: str | None = None) -> None:
    if not name and not template:
        raise Refusal("Give your hero a name, or pick a template.")
    stats = _stats(move, sheet, template, npc=False)
    admit(move, name or find_template("escalation", template or "", npc=False).name, stats)


def admit(move: EscalationMove, name: str, stats: dict[str, int]) -> None:
    hero = Hero(**naming.new_pc(move, name), stats=stats)
    move.characters[hero.id] = hero
    pacing.count_in(move)
    move.announce("joined", who=hero, seat=move.seated().words)


def add_npc(
    move: EscalationMove,
    name: str,
    sheet: str | None = None,
    template: str | None = None,
    count: int = 1,
    hidden: bool = False,
) -> None:
    move.gm_only()
    naming.add_npcs(move, Hero, name, count, hidden, stats=_stats(move, sheet, template, npc=True))


def edit(move: EscalationMove, character: Ref | None, name: str | None = None, sheet: str | None = None) -> None:
    """Stats that are named change, and the others stay."""
    hero = move.acting(character)
    stats = hero.stats | read_stats(sheet or "", move.state.settings.stats)
    naming.rename(move, hero, name or hero.name)
    if any(hero.stats.get(stat, 0) != value for stat, value in stats.items()):
        hero.stats = stats
        move.report("edited", hero)
