"""The players' answers to the story's own card. What they choose is cued here, and played by `directing`."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.pack import Scene
from rules.core.saved.story import Cue, Plea, Prompt, Purpose
from rules.core.saved.story_events import Chose, PleaAnswered, Prompted, Voted
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words
from rules.packs.playing import conditions, prompts, scenes
from rules.story import pleas

MOVED_ON = "The story has moved on since then. The newest card shows what is next."


def _prompt(move: TableMove, card: int, purpose: Purpose) -> Prompt:
    prompt = move.state.story.prompt
    if prompt is None or prompt.id != card or prompt.purpose != purpose:
        raise Refusal(MOVED_ON)
    return prompt


def _scene(move: TableMove) -> Scene:
    scene = scenes.current(move)
    if scene is None:
        raise Refusal(MOVED_ON)
    return scene


@move_by(Who.SEATED)
def begin(move: TableMove, card: int) -> None:
    """Start the adventure at its first scene. Others can still join later."""
    _prompt(move, card, "begin")
    if not move.is_host:
        raise Refusal("The host begins the adventure, once everyone has joined.")
    if not move.party():
        raise Refusal("Nobody has a character yet. Pick one first.")
    move.asks_of_the_pack = True
    prompts.close_and_cue(move, Cue(kind="scene", name=scenes.loaded(move).scene[0].name))


@move_by(Who.SEATED)
def choose(move: TableMove, card: int, option: int) -> None:
    """Pick a deed or a test, and do it. There is no vote."""
    offered = prompts.opening(_prompt(move, card, "choose")).beats
    who = move.controlled(None)
    if not who.can_act:
        raise Refusal(f"{who.name} is in no state to do that. Vote on the way on, and they will come round.")
    scene = _scene(move)
    beat = scene.beat(offered[option].text) if 0 <= option < len(offered) else None
    if beat is None or beat not in conditions.open_beats(move, scene):
        raise Refusal("That can no longer be done. Choose something else.")
    move.asks_of_the_pack = True
    cue = Cue(kind="beat", name=beat.name, people=[who.id])
    prompts.close_and_cue(move, cue, Chose(who=who.words(), choice=offered[option]))


@move_by(Who.SEATED)
def vote(move: TableMove, card: int, option: int) -> None:
    """Vote for a way on. A vote can be changed until the way is settled."""
    prompt = _prompt(move, card, "choose")
    move.controlled(None)
    ways = prompts.opening(prompt).ways
    if not 0 <= option < len(ways):
        raise Refusal(MOVED_ON)
    seat = move.seated()
    prompt.votes.pop(seat.id, None)
    prompt.votes[seat.id] = option
    prompt.idle = False
    move.asks_of_the_pack = True
    if not count_votes(move, prompt):
        move.tell(prompt, Voted(seat=seat.words, way=ways[option]))


def count_votes(move: TableMove, prompt: Prompt, closing: bool = False) -> bool:
    """Take the way that has won the vote, and say whether one has.

    A majority wins at once, as does one vote when there is nothing else to choose. Otherwise the most votes do, when
    all are in or the vote is `closing`.
    """
    leading = prompts.leading_way(move, prompt)
    if leading is None:
        return False
    option, votes = leading
    voters = move.awaited(prompt)
    offered = prompts.opening(prompt)
    is_all_that_is_left = len(offered.ways) == 1 and not offered.beats
    is_decided = is_all_that_is_left or 2 * votes > len(voters) or all(each.answered for each in voters)
    if not (is_decided or closing):
        return False
    chosen = offered.ways[option]
    to = next(way.to for way in _scene(move).way if way.name == chosen.text)
    prompts.close_and_cue(move, Cue(kind="scene", name=to), Chose(who=None, choice=chosen))
    return True


@move_by(Who.SEATED)
def accept(move: TableMove, card: int) -> None:
    """Let a failure stand without calling on luck."""
    prompt = _prompt(move, card, "accept")
    if move.seated().id not in prompt.seats:
        raise Refusal("That is for those who failed to decide.")
    prompt.votes[move.seated().id] = 0
    move.show(prompt)


def put_plea(move: TableMove, plea: Plea) -> None:
    """Put a player's reason for a skill to the others. With nobody left to ask, it is accepted."""
    prompt = move.state.story.prompt
    who = move.characters.get(plea.character)
    if who is None or (prompt and not move.awaited(prompt)):
        answer_plea(move, accepted=True)
    elif prompt is None:
        asked = Prompted(purpose="allow", who=who.words(), skill=plea.skill, reason=plea.reason)
        prompts.ask(move, asked, pleas.judges(move, who))


def answer_plea(move: TableMove, accepted: bool) -> None:
    """Accept or refuse the waiting reason. Either way the test waits afresh, and whoever asked makes their move."""
    prompts.close(move)
    plea = pleas.unanswered(move)
    running = move.state.story.running
    if plea is None or running is None:
        return
    plea.accepted = accepted
    for card in move.state.game_cards():
        if card.id == running.card and card.stage == "open":
            move.tell(card, PleaAnswered(skill=plea.skill, accepted=accepted))


@move_by(Who.SEATED)
def judge(move: TableMove, card: int, accepted: bool) -> None:
    """Accept or refuse another player's reason. The first answer settles it."""
    prompt = _prompt(move, card, "allow")
    if move.seated().id not in prompt.seats:
        raise Refusal("That is for another player to say.")
    answer_plea(move, accepted)


def go_on(move: TableMove, prompt: Prompt) -> None:
    """Go on with the story's card, without those who have not answered."""
    if prompt.purpose == "accept":
        prompt.votes = dict.fromkeys(prompt.seats, 0)
    elif prompt.purpose == "allow":
        answer_plea(move, accepted=True)
    elif prompt.purpose == "begin":
        begin(move, prompt.id)
    elif count_votes(move, prompt, closing=True):
        return
    elif move.person is None:
        prompt.idle = True
        move.show(prompt)
    else:
        raise Refusal("Nobody has voted yet, so there is no way to go on with.")


def offer_choices(move: TableMove, scene: Scene) -> None:
    beats = [beat for beat in conditions.open_beats(move, scene) if beat.opens == "chosen"]
    opening = Prompted(
        purpose="choose",
        beats=[Words(text=beat.name, by=move.table.pack_by) for beat in beats],
        ways=[Words(text=way.name, by=move.table.pack_by) for way in conditions.open_ways(move, scene)],
    )
    prompts.ask(move, opening)
