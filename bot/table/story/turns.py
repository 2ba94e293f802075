"""/gm turn, and answering its card."""

from bot.games.presenter import CardLook
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, PCs
from bot.table.story.telling import say_form
from bot.ui import Step
from bot.ui.fields import text_field
from rules.campaign.views import CardView, gm_view
from rules.core.saved.story_events import POST_LIMIT
from rules.story import telling, turns
from rules.story.turns import turn_view


def look(card: CardView) -> CardLook:
    answers = [Step("Post", post_form.route(card.id), "primary"), Step("Pass", pass_turn.route(card.id))]
    return CardLook("✍️ The next post", answers, "Press **Post**, or use /say.", at_deadline="The story goes on")


@action("take-turn")
async def post_form(call: TableCall, card: int, character: int | None = None) -> None:
    turn = await call.view(turn_view, card, character)
    text = text_field("What they say and do", limit=POST_LIMIT)
    await call.ask(post.form(turn.name, card, turn.character, text=text))


@action("take-turn!")
async def post(call: TableCall, card: int, character: int, *, text: str) -> None:
    call.offer_fix(say_form.route(character), text=text)  # It opens even if the turn is over by then.
    await call.play(telling.say_in_turn, text, card, character)


@action("pass-turn")
async def pass_turn(call: TableCall, card: int) -> None:
    turn = await call.view(turn_view, card)
    await call.play(turns.pass_turn, card, turn.character)


@action("give-turn")
async def turn_form(call: TableCall) -> None:
    table = await call.view(gm_view)
    names = [who.name for who in table.figures if not who.npc and not who.away]
    await call.ask(give.form("Wait for a post", who=text_field("From", value="everyone", names=["everyone", *names])))


TURN_STEP = Step("Wait for a post…", turn_form.route(), about="Ping a player whose turn it is")


@action("give-turn!")
async def give(call: TableCall, *, who: str) -> None:
    await call.play(turns.give, who)


class TurnCommands(Cog):
    group = GM_GROUP

    @slash(public=True)
    async def turn(self, call: TableCall, character: PCs) -> None:
        """Wait for a player's post, with a ping, a reminder and the table's deadline"""
        await call.play(turns.give, character)
