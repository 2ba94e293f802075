"""The GM's say over the bot's foes, and the forecast of a fight."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.delta.fights.intents import MOST_NAMES
from bot.delta.signatures import DeltaCall, DeltaViews
from bot.interactions.actions import action
from bot.ui import Message, Step, count, escape, joined
from rules.core.saved.settings import Foes
from rules.delta.foes import opposition
from rules.delta.forecast import MOST_ROUNDS, Forecast, forecast, matchup_view
from rules.delta.system import DELTA
from rules.delta.views.fights import open_round_view

_FORECASTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="forecast")
"""One at a time, so that forecasts wait for each other and no table waits for them."""


@action("foes", DELTA)
async def hand_over(call: DeltaCall, card: int, tactics: Foes) -> None:
    await call.play(opposition.hand_over, tactics, card)


def handing_over(views: DeltaViews) -> list[Step]:
    round = views.get(open_round_view)
    if round is None:
        return []
    steps = [
        Step("Let the bot plan: cunning", hand_over.route(round.card, "cunning"), about="And seal, for this round"),
        Step("Let the bot plan: simple", hand_over.route(round.card, "simple"), about="And seal, for this round"),
    ]
    if round.with_bot:
        steps.insert(0, Step("Take this round back", hand_over.route(round.card, "manual"), about="You seal it"))
    return steps


@action("forecast", DELTA)
async def show_forecast(call: DeltaCall, who: str | None = None, distance: int | None = None) -> None:
    matchup = await call.view(matchup_view, who, distance)
    found = await asyncio.get_running_loop().run_in_executor(_FORECASTER, forecast, matchup)
    foes = "simple" if found.simple else "cunning"
    footer = f"From the sheets alone, with {foes} foes and a party that plays well and never gives up."
    await call.show(Message("Forecast", _lines(found), footer=footer))


FORECAST = Step("Forecast the fight", show_forecast.route(), about="Who is likely to win, and at what cost")


def _lines(found: Forecast) -> list[str]:
    outcomes = f"🏁 The party won **{found.won} of {count(found.fights, 'trial')}**, and lost {found.lost}."
    if found.stalled:
        outcomes += f" {found.stalled} had no winner within {MOST_ROUNDS} rounds."
    costs = [f"{escape(name)} {hp:.0f}" for name, hp in found.hp_lost.items()]
    return [
        f"⚔️ {joined([escape(name) for name in found.fighters], most=MOST_NAMES)}",
        outcomes,
        f"⏱️ About {count(round(found.rounds), 'round')}.",
        f"❤️ HP lost, on average: {joined(costs, most=MOST_NAMES)}",
        f"💤 A PC went down in {found.falls} of them." if found.falls else "💤 No PC went down in any.",
    ]
