"""The buttons that offer the next step. They depend only on what the whole table knows."""

from bot.ui import Step, step
from rules.campaign.views import CardView

FOR_YOU = step("For you", "you")
GM = step("GM", "gm")
JOIN = step("Join", "join", style="success")
HELP = step("Help", "help")
ATTENTION = step("Attention", "board")
ROLL = step("Roll", "roll", style="primary")
GROW = step("Grow", "grow", style="success")
LOG = step("Log", "log")
START_SESSION = step("Next session", "session-start", style="primary")
RESUME = step("Resume", "resume", style="primary")


def kind(card: CardView) -> str:
    """One of asked, check, contest, research and round."""
    return card.told[0].kind


def answers(card: CardView) -> list[Step]:
    """How those who are awaited answer a card."""
    if kind(card) == "asked":
        return [ROLL]
    if kind(card) != "round":
        return [step("Bid", "bid", card.id, style="primary")]
    if card.stage == "paused":
        return [step("Go on", "resolve", card.id, card.progress, style="primary"), step("Check…", "check")]
    if card.stage == "won":
        return [step("End the fight", "fight-end", card.id, style="primary"), step("Fight on", "fight-on", card.id)]
    plan = step("Plan", "plan", card.id, style="primary")
    return [plan, step("Same again", "plan-again", card.id)] if card.told[0].facts["number"] > 1 else [plan]


def onward(system: str, in_session: bool, ended: bool, cards: list[CardView], attention: bool) -> list[Step]:
    """The likeliest next steps, wherever the game stands."""
    if ended:
        return [RESUME, LOG]
    if not in_session:
        return [*([GROW] if system == "delta" else []), step("Recap", "recap"), START_SESSION]
    if system == "escalation":
        return [ROLL]
    if len(cards) > 1 and all(kind(card) != "round" for card in cards):
        return [step("Bid", "bid", style="primary")]
    return answers(cards[0]) if cards else [ATTENTION] * attention
