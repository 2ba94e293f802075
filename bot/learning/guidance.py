"""Help: where the caller sits, what the table is waiting for, and what to press next."""

from bot.actions import action
from bot.call import Call
from bot.cards import steps, tracker, waiting
from bot.road import NoGame
from bot.ui import Message, Step, step
from bot.wording.table import SYSTEMS
from rules.campaign.views import CardView, TableView, view

RULES = step("Rules", "rules")
MAX_CARDS = 5

_GAMES = {
    "escalation": "Read one of two climbing dice, add a stat, and aim for 6.",
    "delta": "Place your attention in secret. A test adds it to a skill.",
}
_ANSWERS = {
    "asked": "Press **Roll**. You see each outcome before you commit.",
    "check": "Press **Bid** and pick a skill. Nobody sees it until every bid is in.",
    "open": "Press **Plan**, choose an action and seal it. The round plays once every plan is in.",
    "paused": "Rule on the action, with a check if you like, and then **Go on**.",
    "won": "Only one side is standing. End the fight, or fight on.",
}


def _no_game(in_server: bool) -> Message:
    start = "There is no game here yet. The GM types" if in_server else "To play, the GM goes to a channel and types"
    lines = [
        "I run two role-playing games in which nothing is left to chance.",
        *(f"- **{SYSTEMS[system]}:** {about}" for system, about in _GAMES.items()),
        "",
        f"{start} `/game start`, and everyone else presses **Join**.",
        "New to both? The tutorial takes five minutes, on your own.",
    ]
    return Message("Help", lines, [[step("Tutorial", "tutorial", style="primary"), RULES]])


def _answer(card: CardView) -> str:
    kind = steps.kind(card)
    return _ANSWERS.get(card.stage if kind == "round" else kind, _ANSWERS["check"])


def _next(table: TableView, hero: str | None) -> tuple[str, list[Step]]:
    """Advice, and the buttons that it names."""
    delta = table.system == "delta"
    if table.ended:
        text = "This game has ended. The GM can resume it, and anyone can open another with `/game start`."
        return text, [steps.RESUME] * table.gm + [steps.LOG]
    if yours := [card for card in table.cards if card.id in table.yours]:
        return _answer(yours[0]), steps.answers(yours[0])
    if not table.gm and not hero:
        how = "to take your seat again" if table.away else "and pick a ready-made character, or make your own"
        return f"To play, press **Join** {how}.", [steps.JOIN]
    if not table.in_session:
        text = "The table is between sessions, until the GM starts the next."
        return text, [steps.START_SESSION] * table.gm + [steps.GROW] * bool(delta and hero) + [step("Recap", "recap")]
    if table.gm and table.cards:
        return "If someone does not answer, press **GM** and go on without them.", [steps.GM]
    if table.gm and all(who.npc for who in table.figures):
        return "Ask your players to press **Join** on the pinned tracker. Meanwhile, **GM** adds NPCs.", [steps.GM]
    if table.gm:
        moves = "checks, contests, fights and scenes" if delta else "calls for rolls, your own rolls and de-escalation"
        return f"Describe what happens. **GM** has {moves}, and undoes mistakes.", [steps.GM]
    if table.cards:
        return "Nothing is needed from you just now.", []
    if not delta:
        return "Say what you do, and press **Roll** when it matters.", [steps.ROLL]
    watch = " Until then, put your **Attention** on what matters." * table.attention
    return f"Say what you do, and the GM will call for a test.{watch}", [steps.ATTENTION] * table.attention


def _at_table(table: TableView, hero: str | None) -> Message:
    advice, buttons = _next(table, hero)
    waits = [
        f"⏳ {waiting.title(card)} is waiting for {'**you**' if card.id in table.yours else waiting.awaited(card)}."
        for card in sorted(table.cards, key=lambda card: card.id not in table.yours)[:MAX_CARDS]
    ]
    return Message(
        f"Help: {SYSTEMS[table.system]}",
        [_GAMES[table.system], "", tracker.role(table, hero), *waits, advice],
        [[*buttons, steps.FOR_YOU], [RULES, step("Tutorial", "tutorial", table.system)]],
    )


@action("help")
async def guide(call: Call) -> None:
    try:
        viewer = await call.look()
    except NoGame:
        call.game = None
        return await call.show(_no_game(bool(call.guild)))
    table, own = view(viewer), viewer.own()
    return await call.show(_at_table(table, own[0].name if own and table.seated else None))
