"""The Delta-System, as the rest of the rules know it."""

from rules.core.play.sheets import CharacterFile, SheetOptions
from rules.core.play.system import System, Tally
from rules.core.play.templates import Template
from rules.core.play.viewer import Ref
from rules.core.saved.events import Card, Level, Record
from rules.core.saved.state import Awaited
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import health, hiding
from rules.delta.checks import another_number
from rules.delta.events import DeltaEvent
from rules.delta.fights import fighting
from rules.delta.fights.commands import DeltaFighting
from rules.delta.packs.staging import DeltaStaging
from rules.delta.sheets import character_files, characters, erasure, growth
from rules.delta.sheets.character_files import DeltaFile
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer
from rules.delta.table import house_rules, screens, soundness, tally, waiting


def _skills(options: SheetOptions) -> str | None:
    if options.stats:
        raise Refusal("Delta characters have skills, not stats. Use the skills option: Sailor 2 > Navigation 4.")
    return options.skills


class DeltaSystem(System[Delta, Character, DeltaEvent]):
    key = "delta"
    name = "the Delta-System"
    instead = "The GM opens a test with /check or /contest, and players answer with /bid."
    state = Delta
    character_file = DeltaFile
    staging = DeltaStaging()
    fighting = DeltaFighting()
    # Refusing a player because of what came after would betray someone's private move.
    why_players_cannot_undo = (
        "In Delta only the GM undoes. You can change your own bid, plan or attention until the reveal."
    )

    # Characters

    def templates(self) -> list[Template]:
        return characters.templates()

    def create_pc(self, move: DeltaMove, name: str | None, template: str | None, options: SheetOptions) -> None:
        characters.create(move, name, _skills(options), template)

    def excesses(self, viewer: DeltaViewer, who: Character) -> list[str]:
        return trees.excesses(who.sheet.skills, viewer.state.settings)

    def add_npcs(
        self, move: DeltaMove, name: str, template: str | None, count: int, hidden: bool, options: SheetOptions
    ) -> None:
        characters.add_npc(
            move,
            name,
            _skills(options),
            template,
            count,
            hidden,
            hp=options.hp,
            weapon=options.weapon,
            armour=options.armour,
            direction=options.direction,
        )

    def edit(self, move: DeltaMove, character: Ref | None, name: str | None, options: SheetOptions) -> None:
        characters.edit(move, character, name, _skills(options), options.combat_skill)

    def reveal(self, move: DeltaMove, npc: Character) -> None:
        hiding.emerge(move, npc)
        if npc.fighter:
            fighting.enlist(move, [npc])

    def may_delete(self, viewer: DeltaViewer, who: Character) -> None:
        if who.sheet.tested and not viewer.is_gm:
            raise Refusal(f"{who.name} has been tested, so only the GM can delete them.")

    def dismiss(self, move: DeltaMove, people: list[Character], cause: str) -> None:
        characters.retire(move, people, cause)

    def adopt(self, move: DeltaMove, who: Character) -> None:
        characters.adopt(move, who)

    def export_character(self, who: Character, name: str) -> CharacterFile:
        return character_files.export(who, name)

    def import_character(self, move: DeltaMove, file: CharacterFile, name: str, waived: bool) -> None:
        assert isinstance(file, DeltaFile)
        character_files.import_file(move, file, name, waived)

    def import_outline(self, move: DeltaMove, text: str, name: str | None, waived: bool) -> None:
        character_files.import_outline(move, text, name, waived)

    # Seats, sessions and house rules

    def step_out(self, move: DeltaMove, people: list[Character], cause: str) -> None:
        characters.step_out(move, people, cause)

    def step_in(self, move: DeltaMove) -> None:
        """Bring a returning player's characters into a fight that is on, like a newcomer's."""
        fighting.enlist(move, [who for who in move.own() if fighting.takes_part(who) and not move.state.test_of(who)])

    def end_session(self, move: DeltaMove) -> None:
        """End the scene and award advances. The next session heals nothing, so its start has nothing to do."""
        scenes.end_with_the_session(move)
        growth.award(move)

    def change_rule(self, move: DeltaMove, name: str) -> None:
        house_rules.change_rule(move, name)

    # Scenes

    def scene_has_begun(self, state: Delta) -> bool:
        return scenes.has_begun(state)

    def leave_scene(self, move: DeltaMove, people: list[Character]) -> None:
        scenes.leave(move, people)

    # Waiting

    def awaited(self, viewer: DeltaViewer, card: Card) -> list[Awaited]:
        return waiting.awaited(viewer, card)

    def timed(self, viewer: DeltaViewer, card: Card) -> bool:
        return waiting.timed(viewer.state, card)

    def go_on(self, move: DeltaMove, cards: list[Card], skill: str | None) -> None:
        waiting.go_on(move, cards, skill)

    def settle(self, move: DeltaMove) -> None:
        waiting.settle(move)

    def lock_screens(self, move: DeltaMove) -> None:
        waiting.lock_screens(move)

    # Previews

    def screened(self, viewer: DeltaViewer, about: set[int]) -> Delta:
        return screens.screened(viewer, about)

    def stand_ins(self, viewer: DeltaViewer, about: set[int]) -> dict[int, Character]:
        return screens.stand_ins(viewer, about)

    # Undo

    def rewind_secret(self, now: Delta, before: Delta) -> None:
        """Keep the GM's plans, which no undo may swap for older ones, and take back any blood that was drawn."""
        for id, restored in before.characters.items():
            current = now.characters.get(id)
            if restored.npc and restored.fighter and current and current.fighter:
                restored.fighter.plan = current.fighter.plan
        if now.fight and before.fight:
            now.fight.round.bloodied = before.fight.round.bloodied

    def rewound(self, move: DeltaMove, undone: Delta, records: list[Record]) -> None:
        another_number.note_known(move, undone, records)

    def unseal(self, move: DeltaMove, card: Card) -> None:
        waiting.unseal(move, card)

    # The whole game

    def erase(self, move: DeltaMove, seat: int) -> None:
        erasure.erase(move.state, seat)

    def is_sound(self, state: Delta) -> bool:
        return soundness.is_sound(state)

    def tally(self, moves: list[list[Record]]) -> Tally:
        return tally.tally(moves)

    def plotted_now(self, viewer: DeltaViewer) -> list[Level]:
        return health.of_the_party(viewer).plotted()


DELTA = DeltaSystem()
