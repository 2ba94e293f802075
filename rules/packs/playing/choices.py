"""The players' answers to the story's own card. What they choose is cued here, and played by `directing`."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove, any_of
from rules.core.saved.pack import Beat, Deed, Scene
from rules.core.saved.state import Figure
from rules.core.saved.story import Cue, Plea, Prompt, Purpose
from rules.core.saved.story_events import Chose, PleaAnswered, Prompted, Voted
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words
from rules.packs.playing import conditions, prompts, scenes, votes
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
    """Pick a deed, a test or a fight. It is played at once, unless it could take the others' choices from them."""
    prompt = _prompt(move, card, "choose")
    opening = prompts.opening(prompt)
    who = move.controlled(None)
    scene = _scene(move)
    beat = scene.beat(opening.beats[option].text) if 0 <= option < len(opening.beats) else None
    if beat is None or beat not in conditions.open_choices(move, scene):
        raise Refusal("That can no longer be done. Choose something else.")
    if scenes.able_party(move) and votes.is_put_to_the_vote(move, prompt, beat.name):
        _cast(move, prompt, len(opening.ways) + option)
        return
    if not who.can_act:
        raise Refusal(f"{who.name} is in no state to do that. Vote on the way on, and they will come round.")
    if conditions.is_spent(move, scene, beat, [who]):
        raise Refusal(f"That would do nothing more for {who.name}. It is there for the others.")
    move.asks_of_the_pack = True
    move.state.story.kept_votes = votes.to_keep(prompt)
    cue = Cue(kind="beat", name=beat.name, people=[who.id])
    prompts.close_and_cue(move, cue, Chose(who=who.words(), choice=opening.beats[option]))


@move_by(Who.SEATED)
def vote(move: TableMove, card: int, option: int | None) -> None:
    """Vote for a way on, or with None take a vote back. Either can be done until the vote is settled."""
    prompt = _prompt(move, card, "choose")
    move.controlled(None)
    if option is None:
        _withdraw(move, prompt)
    elif 0 <= option < len(prompts.opening(prompt).ways):
        _cast(move, prompt, option)
    else:
        raise Refusal(MOVED_ON)


def _cast(move: TableMove, prompt: Prompt, option: int) -> None:
    seat = move.seated()
    prompt.votes[seat.id] = option
    prompt.idle = False
    move.asks_of_the_pack = True
    if not count_votes(move, prompt):
        move.tell(prompt, Voted(seat=seat.words, way=votes.options(prompts.opening(prompt))[option]))


def _withdraw(move: TableMove, prompt: Prompt) -> None:
    seat = move.seated()
    if prompt.votes.pop(seat.id, None) is None:
        raise Refusal("You have no vote to take back.")
    move.tell(prompt, Voted(seat=seat.words, way=None))


def count_votes(move: TableMove, prompt: Prompt, closing: bool = False) -> bool:
    """Take the option that has won the vote, and say whether one has.

    A majority wins at once, as does one vote when there is nothing else to choose. Otherwise the most votes do, when
    all are in or the vote is `closing`, and a tie is settled by lot. A test of noticing always waits until then.
    """
    tally = votes.tally(move, prompt)
    if not tally:
        return False
    most = max(tally.values())
    voters = move.awaited(prompt)
    options = votes.options(prompts.opening(prompt))
    level = [option for option, count in tally.items() if count == most]
    is_unbeatable = len(options) == 1 or 2 * most > len(voters)
    wins_early = is_unbeatable and not votes.needs_every_vote(_scene(move).beat(options[level[0]].text))
    if not (wins_early or closing or all(each.answered for each in voters)):
        return False
    winner = any_of(move.chance, level) if len(level) > 1 else level[0]
    _take(move, prompt, winner, list(tally.values()))
    return True


def _takers(move: TableMove, beat: Beat, backers: set[int]) -> list[Figure]:
    """Who does what has won a vote: the best at it of those who voted for it. A deed that heals or hurts is for all."""
    if isinstance(beat, Deed) and beat.outcome.hp:
        return scenes.able_party(move)
    return scenes.taking_part(move, beat, [who for who in move.party() if who.owner in backers])[:1]


def _take(move: TableMove, prompt: Prompt, option: int, tally: list[int]) -> None:
    """Cue what has won a vote."""
    scene = _scene(move)
    chosen = votes.options(prompts.opening(prompt))[option]
    beat = scene.beat(chosen.text)
    if beat is None:
        to = next(way.to for way in scene.way if way.name == chosen.text)
        prompts.close_and_cue(move, Cue(kind="scene", name=to), Chose(who=None, choice=chosen, tally=tally))
        return
    backers = {seat for seat, voted in votes.standing(move, prompt).items() if voted == option}
    cue = Cue(kind="beat", name=beat.name, people=[who.id for who in _takers(move, beat, backers)])
    prompts.close_and_cue(move, cue, Chose(who=None, choice=chosen, tally=tally))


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
    """Ask what the players do next. Votes that were cast before a deed or a test still stand."""
    story = move.state.story
    opening = Prompted(
        purpose="choose",
        beats=[Words(text=beat.name, by=move.table.pack_by) for beat in conditions.open_choices(move, scene)],
        ways=[Words(text=way.name, by=move.table.pack_by) for way in conditions.open_ways(move, scene)],
    )
    prompts.ask(move, opening, votes=votes.from_kept(story.kept_votes, opening))
    story.kept_votes = {}


def offer_afresh(move: TableMove, prompt: Prompt) -> bool:
    """Replace the card if a spent deed has a use again, as for a latecomer, and say whether one has."""
    scene = scenes.current(move)
    if scene is None:
        return False
    offered = {name.text for name in prompts.opening(prompt).beats}
    left_off = {deed.name for deed in scene.deed if deed.repeat} - offered
    if not left_off or not any(beat.name in left_off for beat in conditions.open_choices(move, scene)):
        return False
    move.state.story.kept_votes = votes.to_keep(prompt)
    prompts.close(move)
    offer_choices(move, scene)
    return True
