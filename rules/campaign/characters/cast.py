"""Characters coming, going and changing."""

from rules.campaign.files.character_files import check_newcomer
from rules.core.play.access import Who, move_by
from rules.core.play.finding import means_group
from rules.core.play.move import TableMove
from rules.core.play.sheets import SheetOptions
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM, events_of
from rules.core.saved.pack import DESCRIPTION_LIMIT
from rules.core.saved.state import Figure, names_of
from rules.core.saved.story import Picture
from rules.core.saved.story_events import Described
from rules.core.saved.table_events import Removed, Renamed
from rules.core.words.matching import loose
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold
from rules.story import stage

NOTHING = ("-", "none")


@move_by(Who.ANYONE)
def create(
    move: TableMove,
    name: str | None = None,
    stats: str | None = None,
    skills: str | None = None,
    template: str | None = None,
) -> None:
    """Make the mover a PC. Neither a ready-made sheet nor a GM's own needs to be allowed."""
    options = SheetOptions(stats, skills)
    system_of(move).create_pc(move, name, template, options)
    if options.has_sheet and not move.is_gm:
        check_newcomer(move)


@move_by(Who.GM)
def add_npc(
    move: TableMove,
    name: str,
    stats: str | None = None,
    skills: str | None = None,
    template: str | None = None,
    count: int = 1,
    hidden: bool = False,
    hp: int | None = None,
    weapon: str | None = None,
    armour: str | None = None,
    direction: str | None = None,
) -> None:
    """Add one NPC or several. For a ready-made one, its name is enough."""
    options = SheetOptions(stats, skills, hp, weapon, armour, direction)
    ready_made = any(loose(each.name) == loose(name) for each in move.templates())
    if ready_made and not template and not options.has_sheet:
        template = name
    system_of(move).add_npcs(move, name, template, count, hidden, options)


def edit(
    move: TableMove,
    character: Ref | None = None,
    name: str | None = None,
    stats: str | None = None,
    skills: str | None = None,
    combat_skill: str | None = None,
    whole: bool = False,
) -> None:
    """Change a character's name or sheet. After a rename, the open cards are drawn again."""
    system_of(move).edit(move, character, name, SheetOptions(stats, skills, combat_skill=combat_skill, whole=whole))
    if events_of((record for record in move.records if record.aloud), Renamed):
        for card in move.state.cards():
            if card.stage == "open":
                move.show(card)


def dismiss(move: TableMove, people: list[Figure], cause: str) -> None:
    system_of(move).dismiss(move, people, cause)
    for who in people:
        del move.characters[who.id]


def _tell_removed(move: TableMove, people: list[Figure]) -> None:
    for batch in stage.told_apart(people):
        move.mention(batch[0], Removed(who=batch[0].words(), names=names_of(batch)))


@move_by(Who.PLAYER)
def delete(move: TableMove, character: Ref | None = None) -> None:
    who = move.acting(character)
    system_of(move).may_delete(move, who)
    move.confirm(f"This deletes {who.name}, and cancels any test that they are in.")
    dismiss(move, [who], "That")
    _tell_removed(move, [who])


def _npcs(move: TableMove, character: Ref) -> list[Figure]:
    people = move.find_all(character)
    for who in people:
        if not who.npc:
            raise Refusal(f"{who.name} is a player's character. Use the /character commands.")
    return people


def _offstage_meant(move: TableMove, character: Ref, others: list[Figure]) -> list[Figure]:
    """The offstage NPCs that a name means, asking if it could as well mean these `others` of the cast."""
    offstage = stage.named_offstage(move, character)
    if offstage and others:
        choices = [Meaning("offstage", "Those offstage", offstage), Meaning[list[Figure]]("others", "The others", [])]
        return ask("offstage", "Some of that name are offstage. Which do you mean?", choices)
    return offstage


def _of_group(move: TableMove, character: Ref) -> list[Figure]:
    return [who for who in move.visible() if means_group(str(character), who.group)]


@move_by(Who.GM)
def remove_npcs(move: TableMove, character: Ref) -> None:
    if offstage := _offstage_meant(move, character, _of_group(move, character)):
        for npc in offstage:
            del move.state.offstage[npc.id]
        move.whisper([GM], Removed(who=offstage[0].words(), names=names_of(offstage)))
        return
    people = _npcs(move, character)
    dismiss(move, people, "Removing them")
    _tell_removed(move, people)


@move_by(Who.GM)
def reveal(move: TableMove, character: Ref) -> None:
    """Bring NPCs out of hiding, or back from offstage."""
    group = [who for who in _of_group(move, character) if who.hidden]
    if offstage := _offstage_meant(move, character, group):
        for npc in offstage:
            stage.bring_back(move, npc, hidden=True)
        stage.reveal(move, offstage)
        return
    hidden = group or [who for who in _npcs(move, character) if who.hidden]
    if not hidden:
        raise Refusal("Nobody of that name is hidden or offstage.")
    stage.reveal(move, hidden)


@move_by(Who.PLAYER)
def describe(
    move: TableMove,
    character: Ref | None,
    about: str | None = None,
    portrait: str | None = None,
    faceless: bool = False,
) -> None:
    """Set a character's description or portrait, whichever is given. "-" clears the one, and `faceless` the other."""
    who = move.acting(character)
    before = (who.about, who.portrait)
    if about and fold(about) in NOTHING:
        who.about = None
    elif about:
        who.about = move.prose(about, "A description", DESCRIPTION_LIMIT)
    if portrait:
        who.portrait = Picture(text=portrait, by=move.seated().id)
    elif faceless:
        who.portrait = None
    if before != (who.about, who.portrait):
        move.mention(who, Described(who=who.words()))
