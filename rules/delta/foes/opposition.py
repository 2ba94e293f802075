"""When the bot plays the NPCs: by the setting `foes`, for a round that the GM hands over, and at a deadline."""

from rules.core.play.access import Who, move_by
from rules.core.saved.events import GM
from rules.core.saved.settings import Foes
from rules.core.words.refusals import Refusal
from rules.delta.bids import screens
from rules.delta.events.fights import HandedOver, TakenBack
from rules.delta.fights import fighting, plans, rounds
from rules.delta.foes import contests, planning
from rules.delta.state import DeltaMove, LuckExchange, Round, Test


def _may_play(move: DeltaMove) -> bool:
    """Whether the bot can play the NPCs: the game must be running, with a GM's seat to play from."""
    return not move.table.ended and bool(move.table.holders(GM))


def _has_players(move: DeltaMove) -> bool:
    return any(not who.npc and move.table.here(who.owner) for who, _ in fighting.standing(move.state))


def seal(move: DeltaMove) -> None:
    """Seal whatever the NPCs owe. A round with no player to wait for is left to the GM, or it would play itself."""
    if not _may_play(move):
        return
    state = move.state
    if state.settings.foes != "manual":
        with move.as_gm():
            contests.seal_all(move)
    if state.fight:
        _play_fight(move, state.fight.round)


def _play_fight(move: DeltaMove, round: Round) -> None:
    """Do the GM's part in a fight that the bot has been handed: seal its round, or end it once one side is left."""
    tactics = round.foes or move.state.settings.foes
    if tactics == "manual":
        return
    final = round.gm_sealed and round.id in move.table.locked
    if round.stage == "won" and not rounds.interruptions(move.state):
        fighting.close(move)
    elif round.stage == "open" and not final and _has_players(move):
        with move.as_gm():
            seal_round(move, round, tactics)


def seal_round(move: DeltaMove, round: Round, tactics: Foes) -> None:
    """Plan the NPCs and seal the round. An NPC who joins a round that is sealed gets a plan too."""
    planning.plan_npcs(move, tactics)
    if not round.gm_sealed:
        plans.seal(move, plans.ALL_NPCS)
        round.foes = tactics


def push_luck(move: DeltaMove) -> None:
    """Play the NPCs' luck in contests. Open luck takes cunning foes; blind luck is played wherever the bot bids."""
    if not _may_play(move):
        return
    settings = move.state.settings
    with move.as_gm():
        if settings.luck == "open" and settings.foes == "cunning":
            contests.push_luck(move)
        elif settings.luck == "blind" and (settings.foes != "manual" or not move.gm.leads):
            contests.call_blind(move)
            for exchange in move.state.exchanges():
                contests.seal_luck(move, exchange)


def stand_in(move: DeltaMove, card: Test | LuckExchange | Round) -> bool:
    """Bid or plan for the NPCs of a GM who has missed a deadline, and say whether that was done."""
    if move.person or not _may_play(move):
        return False
    with move.as_gm():
        if isinstance(card, Test):
            contests.bid(move, card)
        elif isinstance(card, LuckExchange):
            contests.seal_luck(move, card)
        else:
            planning.plan_npcs(move, "simple")
    return True


# The GM's say


@move_by(Who.GM)
def hand_over(move: DeltaMove, tactics: Foes, card: int | None = None) -> None:
    """Have the bot plan this round afresh for every NPC in view, and seal. With `manual`, the GM takes it back."""
    round = plans.planning(move, card)
    screens.final_for_gm(move, round.id, round.gm_sealed)
    if tactics == "manual":
        _take_back(move, round)
        return
    for who, fighter in fighting.standing(move.state):
        if who.npc and not who.hidden:
            fighter.plan = None
    move.announce(HandedOver())
    seal_round(move, round, tactics)
    round.foes = tactics


def _take_back(move: DeltaMove, round: Round) -> None:
    """Give the round back to the GM, with the bot's plans as drafts."""
    if not round.with_bot:
        raise Refusal("This round is already yours to plan.")
    round.foes = "manual"
    round.gm_sealed = False
    move.announce(TakenBack())
    move.show(round)
