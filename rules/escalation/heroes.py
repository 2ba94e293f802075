"""Making and changing heroes and their opposition."""

from dataclasses import replace

from rules.core.play import naming
from rules.core.play.sheets import SheetOptions, check_reading, needs_gm
from rules.core.play.templates import Template, find_template
from rules.core.play.viewer import Ref
from rules.core.saved.table_events import Change, Edited, Joined
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import Words, fold
from rules.escalation import sessions
from rules.escalation.fights import fighting
from rules.escalation.state import MOST_BOXES, USUAL_BOXES, EscalationMove, EscalationSettings, Hero
from rules.escalation.stats import STANDARD_STATS, read_stat_names, read_stats, read_typed, write_stats


def typed_stats(options: SheetOptions) -> str:
    """The stats that were typed. They are all that a sheet has here, so any other option is refused."""
    for option in options.given():
        if option not in ("stats", "whole"):
            name = option.replace("_", " ")
            raise Refusal(f"Escalation has no {name}. Its characters have only stats: STR +2, DEX 1.")
    return options.stats or ""


def _written_for(move: EscalationMove, template: Template) -> list[str]:
    """The stats of a template's own pack, or else the book's."""
    pack = move.pack
    if pack and pack.ready_made(template.name) and "stats" in pack.settings:
        return read_stat_names(pack.house_rules()["stats"])
    return STANDARD_STATS


def _ready_made_stats(move: EscalationMove, template: Template) -> dict[str, int]:
    """A template's stats. At a table with other stats than it was written for, its numbers go to them in order."""
    names = move.state.settings.stats
    theirs = _written_for(move, template)
    stats = read_stats(template.sheet, theirs)
    spellings = {fold(name): name for name in names}
    if all(fold(stat) in spellings for stat in stats):
        return {spellings[fold(stat)]: value for stat, value in stats.items()}
    return {name: stats.get(stat, 0) for name, stat in zip(names, theirs, strict=False)}


def _checked(move: EscalationMove, typed: str) -> dict[str, int]:
    reading = read_typed(typed, move.state.settings.stats)
    check_reading(move, [write_stats(reading.stats)], reading.doubts)
    return reading.stats


def _new_stats(move: EscalationMove, template: Template | None, typed: str) -> dict[str, int]:
    """A new character's stats: those typed, over the template's numbers."""
    stats = _ready_made_stats(move, template) if template else {}
    return stats | _checked(move, typed)


def create(move: EscalationMove, name: str | None, template: str | None, stats: str) -> None:
    ready_made = find_template(move.templates(), template, npc=False) if template else None
    if ready_made and not name:
        name = ready_made.name
    if not name:
        raise Refusal("Give your hero a name, or pick a template.")
    admit(move, name, _new_stats(move, ready_made, stats), ready_made)


def admit(move: EscalationMove, name: str, stats: dict[str, int], template: Template | None = None) -> None:
    hero = Hero(**naming.new_pc(move, name, template), stats=stats)
    move.characters[hero.id] = hero
    sessions.count_in_party(move)
    move.announce(Joined(who=hero.words(), seat=move.seated().words))
    if move.state.fight:
        fighting.enlist(move, [hero])


def add_npcs(
    move: EscalationMove, name: str, template: str | None, options: SheetOptions, count: int, hidden: bool
) -> None:
    stats = typed_stats(replace(options, hp=None))
    ready_made = find_template(move.templates(), template, npc=True) if template else None
    boxes = options.hp
    if boxes is None and ready_made:
        boxes = ready_made.prepared.hp
    admit_npcs(move, name, _new_stats(move, ready_made, stats), boxes, count, hidden, ready_made)


def admit_npcs(
    move: EscalationMove,
    name: str,
    stats: dict[str, int],
    boxes: int | None,
    count: int,
    hidden: bool,
    template: Template | None = None,
) -> None:
    track = USUAL_BOXES if boxes is None else within(boxes, 1, MOST_BOXES, "A harm track")
    naming.add_npcs(move, name, count, hidden, lambda identity: Hero(**identity, stats=stats, boxes=track), template)


def edit(move: EscalationMove, character: Ref | None, name: str | None, typed: str, whole: bool) -> None:
    """Edit a hero. Stats left out stay, or on a `whole` sheet are 0. Some changes of stats need the GM."""
    hero = move.acting(character)
    stats = _checked(move, typed)
    if not whole:
        stats = hero.stats | stats
    changes = _changes(move, hero, stats)
    naming.rename(move, hero, name or hero.name)
    if not changes:
        return
    if not move.is_gm:
        _check_change(move, hero, stats, changes)
    hero.restat(stats)
    move.report(hero, Edited(who=hero.words(), changes=changes))


def excesses(stats: dict[str, int], settings: EscalationSettings) -> list[str]:
    """Why a hero's stats need the GM, if they add up to more than the table allows."""
    total = sum(stats.values())
    if settings.stat_points is None or total <= settings.stat_points:
        return []
    return [f"These stats add up to {total}, and more than {settings.stat_points} needs the GM."]


def _check_change(move: EscalationMove, hero: Hero, stats: dict[str, int], changes: list[Change]) -> None:
    """Refuse a player's change that needs the GM. A total that the hero has already is not asked about again."""
    reasons = []
    if sum(stats.values()) > sum(hero.stats.values()):
        reasons += excesses(stats, move.state.settings)
    if hero.rolls:
        reasons.append("After a hero's first roll, a change of stats needs the GM.")
    if reasons:
        raise needs_gm(move, " ".join(reasons), changes)


def _changes(move: EscalationMove, hero: Hero, stats: dict[str, int]) -> list[Change]:
    changes = []
    for stat in move.state.settings.stats:
        after = stats.get(stat, 0)
        if after != hero.stat(stat):
            what = Words(text=stat, by=move.state.stats_by)
            changes.append(Change(what=what, before=hero.stat(stat), after=after, signed=True))
    return changes
