"""/gm turn, and answering its card."""

from bot.games.presenter import CardLook
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, PCs
from bot.ui import Step
from bot.ui.fields import text_field
from rules.campaign.views import CardView, editable_view, gm_view
from rules.core.saved.story_events import POST_LIMIT
from rules.story import telling, turns
from rules.story.turns import turn_view


def look(card: CardView) -> CardLook:
    answers = [Step("Post", take_turn.route(card.id), "primary"), Step("Pass", pass_turn.route(card.id))]
    return CardLook("✍️ The next post", answers, "Press **Post**, or use /say.", at_deadline="The story goes on")


@action("take-turn")
async def take_turn(call: TableCall, card: int) -> None:
    turn = await call.view(turn_view, card)
    await post_form(call, turn.room, turn.character)


@action("say-in")
async def post_form(call: TableCall, room: int, character: int) -> None:
    who = await call.view(editable_view, character)
    await call.ask(post.form(who.name, room, character, text=text_field("What they say and do", limit=POST_LIMIT)))


@action("say-in!")
async def post(call: TableCall, room: int, character: int, *, text: str) -> None:
    await call.play(telling.say_in, room, text, character)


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
