"""A game's characters as a pack's ready-mades. What does not come back is found by making each afresh."""

from collections.abc import Iterator
from functools import cache

from rules.core.play.move import TableMove, UnattendedMove
from rules.core.play.sheets import SheetOptions
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer, Viewer
from rules.core.saved.pack import Outcome, Pack, PackTest, Presence, ReadyMade
from rules.core.saved.parts import parts_of
from rules.core.saved.seats import Person, Table
from rules.core.saved.state import Figure
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY, fold
from rules.packs.reading import checking
from rules.packs.saving.fitting import LeftOut

_MAKER = Person(1, "GM")


def _called(who: Figure) -> str:
    return who.group or who.name


def _made_afresh(viewer: TableViewer, pack: Pack, name: str, npc: bool) -> Figure | None:
    """A ready-made, made at an empty table with this one's house rules. None if it cannot be made."""
    system = system_of(viewer)
    table = Table(pack=pack.title)
    table.sit(_MAKER).gm = True
    state = system.state(title=viewer.state.title, settings=viewer.state.settings)
    move: TableMove = UnattendedMove(Viewer(system, state, table, _MAKER, lambda _: pack), _MAKER, chance=min)
    try:
        if npc:
            system.add_npcs(move, name, name, 1, False, SheetOptions())
        else:
            system.create_pc(move, name, name, SheetOptions())
    except Refusal:
        return None
    return next(iter(move.characters.values()))


def _rename_in_scenes(pack: Pack, names: dict[str, str]) -> None:
    for _, part in parts_of(pack):
        if isinstance(part, Presence) and part.npc in names:
            part.npc = names[part.npc]
        elif isinstance(part, Outcome):
            # In place, since to assign a key would make it one that a draw's variant has given.
            part.reveal[:] = [names.get(npc, npc) for npc in part.reveal]
            part.dismiss[:] = [names.get(npc, npc) for npc in part.dismiss]
        elif isinstance(part, PackTest) and part.opponent:
            part.opponent = names.get(part.opponent, part.opponent)
    for scene in pack.scene:
        scene.follow_renames(names)


class SavedCast:
    """A game's characters, to be written as ready-mades. The first of a group stands for all of it."""

    def __init__(self, viewer: TableViewer, figures: list[Figure], base: Pack) -> None:
        self._viewer = viewer
        self._staging = system_of(viewer).staging
        self._figures = figures
        self._base = base
        self._first: dict[tuple[str, bool], Figure] = {}
        """By folded name, and whether it is an NPC. One who is from the pack comes before any namesake."""
        for who in sorted(figures, key=lambda who: (base.ready_made(who.role) is None, who.role != _called(who))):
            self._first.setdefault((fold(_called(who)), who.npc), who)
        self._renamed = self._renames()

    def _renames(self) -> dict[str, Figure]:
        """By a ready-made's name, whoever plays it under another. There is none while anyone keeps the old name."""
        pcs = {each.name for each in self._base.pc}
        playing = [who for who in self._figures if who.npc != (who.role in pcs)]
        kept = {fold(who.role) for who in playing if fold(who.role) == fold(_called(who))}
        renamed: dict[str, Figure] = {}
        for who in playing:
            is_first = self._first[fold(_called(who)), who.npc] is who
            if is_first and fold(who.role) not in kept:
                renamed.setdefault(who.role, who)
        while taken := self._clashes(renamed):
            del renamed[taken[0]]
        return renamed

    def _clashes(self, renamed: dict[str, Figure]) -> list[str]:
        """The ready-mades whose new names are another's."""
        taken = {fold(each.name) for each in [*self._base.pc, *self._base.npc] if each.name not in renamed}
        clashes = []
        for role, who in renamed.items():
            if fold(_called(who)) in taken:
                clashes.append(role)
            taken.add(fold(_called(who)))
        return clashes

    def carry_renames(self, pack: Pack) -> None:
        """Carry NPCs' new names through the scenes and clocks that came from the game's own pack."""
        _rename_in_scenes(pack, {role: who.group for role, who in self._renamed.items() if who.npc})

    def _loads(self, pack: Pack, ready: ReadyMade, npc: bool) -> bool:
        """Whether a ready-made's sheet would load. A PC who has grown is past the creation rules."""
        key = "npc" if npc else "pc"
        alone = type(pack).model_construct(title=pack.title, game=pack.game, settings=pack.settings)
        setattr(alone, key, [ready])
        return all(fault.place != (key, 0, "sheet") for fault in checking.faults(alone, system_of(self._viewer)))

    def _new(self, who: Figure) -> ReadyMade:
        ready = self._staging.ready_made(who, _called(who))
        return ready.model_copy(update={"description": who.about.text if who.about else None})

    def _revised(self, pack: Pack, prepared: ReadyMade, npc: bool) -> ReadyMade:
        """A ready-made, with what has been changed at the table. The rest stays as its writer put it."""
        unplayed = _made_afresh(self._viewer, self._base, prepared.name, npc=True)
        before = self._new(unplayed) if unplayed else prepared
        ready = prepared.model_copy()
        if who := self._renamed.get(prepared.name):
            ready.name = _called(who)
        who = who or self._first.get((fold(prepared.name), npc))
        now = self._new(who) if who else before
        for key in ready.changeable_keys(npc):
            if getattr(now, key) != getattr(before, key):
                setattr(ready, key, getattr(now, key))
        for sheet in (ready.sheet, now.sheet, prepared.sheet, before.sheet):
            if self._loads(pack, candidate := ready.model_copy(update={"sheet": sheet}), npc):
                return candidate
        return ready

    def write(self, pack: Pack) -> None:
        """Write the ready-mades into a pack that already has its house rules and its scenes."""
        pack.pc = [self._revised(pack, each, npc=False) for each in self._base.pc]
        pack.npc = [self._revised(pack, each, npc=True) for each in self._base.npc]
        taken = {fold(each.name) for each in [*pack.pc, *pack.npc]}
        for npc, ready_mades in ((True, pack.npc), (False, pack.pc)):
            for name in (fold(_called(who)) for who in self._figures if who.npc == npc):
                if name not in taken and self._loads(pack, ready := self._new(self._first[name, npc]), npc):
                    taken.add(name)
                    ready_mades.append(ready)
        self._spell_alike(pack)
        npcs = {each.name: who for each in pack.npc if (who := self._first.get((fold(each.name), True)))}
        self._staging.finish_pack(self._viewer, pack, self._figures, npcs)

    def _spell_alike(self, pack: Pack) -> None:
        """Spell each group in the scenes as its ready-made is, since names that differ only in case share one."""
        spellings = {fold(each.name): each.name for each in pack.npc}
        groups = [who.group for who in self._figures if who.npc]
        _rename_in_scenes(pack, {group: spellings.get(fold(group), group) for group in groups})

    def left_out(self, saved: Pack) -> Iterator[LeftOut]:
        """Whatever the saved pack would not give back."""
        ready_mades = {(fold(each.name), False): each for each in saved.pc}
        ready_mades |= {(fold(each.name), True): each for each in saved.npc}

        @cache
        def remake(name: str, npc: bool) -> Figure | None:
            return _made_afresh(self._viewer, saved, name, npc)

        for who in self._figures:
            kind = "NPC" if who.npc else "PC"
            ready = ready_mades.get((fold(_called(who)), who.npc))
            remade = remake(ready.name, who.npc) if ready else None
            if ready is None or remade is None:
                yield LeftOut(kind, who.name)
                continue
            for part in [*self._unlike(who, remade), *self._staging.unsaved(who, ready, saved)]:
                yield LeftOut(kind, who.name, part)

    def _unlike(self, who: Figure, remade: Figure) -> list[str]:
        export = system_of(self._viewer).export_character
        parts = export(who, who.name).unlike(export(remade, who.name))
        if (who.about and who.about.text) != (remade.about and remade.about.text):
            parts.append("description")
        if who.portrait and who.portrait.by != NOBODY:
            parts.append("portrait")
        if who.notes:
            parts.append("notes")
        return parts
