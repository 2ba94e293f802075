"""Escalation, as seats, sessions, undo, the log, files and erasure reach it."""

from collections.abc import Sequence

from rules.core.play.sheets import CharacterFile, SheetOptions
from rules.core.play.system import System, Tally
from rules.core.play.templates import Template, read_templates
from rules.core.play.viewer import Ref
from rules.core.saved.events import Card, Record, events_of
from rules.core.saved.state import Awaited
from rules.escalation import calls, files, heroes, house_rules, sessions
from rules.escalation.events import DiceRestored, EscalationEvent, Rolled
from rules.escalation.fights import fighting, rounds, sides
from rules.escalation.fights.commands import EscalationFighting
from rules.escalation.packs.staging import EscalationStaging
from rules.escalation.state import USUAL_BOXES, Escalation, EscalationMove, EscalationViewer, Hero, RollCall


class EscalationSystem(System[Escalation, Hero, EscalationEvent]):
    key = "escalation"
    name = "Escalation"
    instead = "Use /roll, or as GM /gm roll and /gm ask."
    state = Escalation
    character_file = files.HeroFile
    staging = EscalationStaging()
    fighting = EscalationFighting()

    # Characters

    def templates(self) -> Sequence[Template]:
        return read_templates("rules.escalation")

    def create_pc(self, move: EscalationMove, name: str | None, template: str | None, options: SheetOptions) -> None:
        heroes.create(move, name, template, heroes.typed_stats(options))

    def excesses(self, viewer: EscalationViewer, who: Hero) -> list[str]:
        return heroes.excesses(who.stats, viewer.state.settings)

    def add_npcs(
        self, move: EscalationMove, name: str, template: str | None, count: int, hidden: bool, options: SheetOptions
    ) -> None:
        heroes.add_npcs(move, name, template, options, count, hidden)

    def edit(self, move: EscalationMove, character: Ref | None, name: str | None, options: SheetOptions) -> None:
        heroes.edit(move, character, name, heroes.typed_stats(options), options.whole)

    def dismiss(self, move: EscalationMove, people: list[Hero], cause: str) -> None:
        calls.cancel(move, people, cause)
        fighting.discharge(move, people)

    def adopt(self, move: EscalationMove, who: Hero) -> None:
        who.boxes = USUAL_BOXES
        who.harm = min(who.harm, USUAL_BOXES)

    def export_character(self, who: Hero, name: str) -> CharacterFile:
        return files.HeroFile(system=self.key, name=name, stats=who.stats, hp=who.boxes if who.npc else None)

    def import_character(self, move: EscalationMove, file: CharacterFile, name: str, waived: bool) -> None:
        assert isinstance(file, files.HeroFile)
        files.import_hero(move, file, name)

    def import_outline(self, move: EscalationMove, text: str, name: str | None, waived: bool) -> None:
        heroes.create(move, name, template=None, stats=text)

    # Seats, sessions and house rules

    def step_out(self, move: EscalationMove, people: list[Hero], cause: str) -> None:
        calls.cancel(move, people, cause)

    def step_in(self, move: EscalationMove) -> None:
        sessions.count_in_party(move)

    def start_session(self, move: EscalationMove) -> None:
        sessions.start(move)

    def end_session(self, move: EscalationMove) -> None:
        sessions.end(move)

    def change_rule(self, move: EscalationMove, name: str) -> None:
        house_rules.changed(move, name)

    # Scenes

    def leave_scene(self, move: EscalationMove, people: list[Hero]) -> None:
        fighting.walk_out(move, people)
        calls.cancel(move, people, "Leaving the scene")
        for who in people:
            move.state.loose_ends.pop(who.id, None)

    # Waiting

    def awaited(self, viewer: EscalationViewer, card: Card) -> list[Awaited]:
        people = calls.called_on(viewer, card) if isinstance(card, RollCall) else sides.up_next(viewer)
        return [Awaited(who.name, who.owner, answered=False) for who in people]

    def timed(self, viewer: EscalationViewer, card: Card) -> bool:
        return isinstance(card, RollCall) or rounds.is_timed(viewer, card)

    def go_on(self, move: EscalationMove, cards: list[Card], skill: str | None) -> None:
        for card in cards:
            if isinstance(card, RollCall):
                calls.withdraw(move, calls.called_on(move, card))
            else:
                rounds.go_on(move)

    # Previews

    def screened(self, viewer: EscalationViewer, about: set[int]) -> Escalation:
        """The game for a preview, with no characters but the rollers and those in a fight."""
        concerned = about.union(viewer.state.fight.fighters) if viewer.state.fight else about
        rollers = {hero.id: hero for hero in viewer.visible() if hero.id in concerned}
        return viewer.state.model_copy(update={"characters": rollers, "loose_ends": {}})

    def settle(self, move: EscalationMove) -> None:
        """Drop calls on players who are away, give this session's points to any who are back, and carry a fight on."""
        calls.withdraw(move, [hero for hero in move.characters.values() if not move.table.here(hero.owner)])
        calls.note_judges(move)
        calls.redraw(move)
        sessions.count_in_party(move)
        rounds.settle(move)

    # Undo

    def is_players_to_undo(self, records: list[Record]) -> bool:
        return any(not rolled.opposition for rolled in events_of(records, Rolled))

    def rewind_npc(self, now: Hero, before: Hero) -> None:
        if not before.hidden:
            now.harm = before.harm

    def rewound(self, move: EscalationMove, undone: Escalation, records: list[Record]) -> None:
        sessions.count_in_party(move)
        if move.state.dice != undone.dice and not events_of(move.records, DiceRestored):
            move.announce(DiceRestored(dice=move.state.dice))

    # The whole game

    def erase(self, move: EscalationMove, seat: int) -> None:
        house_rules.erase_stat_names(move, seat)
        move.state.points.pop(seat, None)

    def is_sound(self, state: Escalation) -> bool:
        return files.is_sound(state)

    def tally(self, moves: list[list[Record]]) -> Tally:
        return sessions.tally([record for records in moves for record in records])


ESCALATION = EscalationSystem()
