"""The commands on a message: Edit post, and Add to the story."""

from typing import Literal

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.people import PickedMessage
from bot.interactions.slash import Cog, on_message
from bot.ui import Colour, Message, bold
from bot.ui.fields import choice_field, optional, text_field
from rules.core.saved.story_events import POST_LIMIT
from rules.core.words.refusals import Refusal

PostFate = Literal["save", "take-back"]
_FATES: dict[PostFate, str] = {"save": "Save this text", "take-back": "Take the post back"}


@action("post")
async def post_form(call: TableCall, message: int) -> None:
    text = await call.history.own_post(message)
    form = revise.form(
        "Edit post",
        message,
        text=optional(text_field("Your post", value=text, limit=POST_LIMIT)),
        fate=choice_field("What to do", _FATES, value="save"),
    )
    await call.ask(form)


@action("post!")
async def revise(call: TableCall, message: int, *, text: str | None, fate: PostFate) -> None:
    if fate == "take-back":
        await call.history.take_back_post(message)
        await call.show(Message(lines=["Your post is out of the story."], colour=Colour.PLAIN))
    else:
        await call.history.edit_post(message, text)
        await call.show(Message(lines=["Your post is changed, and marked as edited."], colour=Colour.PLAIN))


class Posts(Cog):
    @on_message("Edit post")
    async def edit(self, call: TableCall, message: PickedMessage) -> None:
        """Change a post of yours, or take it back"""
        await post_form(call, message.id)

    @on_message("Add to the story")
    async def adopt(self, call: TableCall, message: PickedMessage) -> None:
        """Put an ordinary message in the log and the recap: your own, or for the GM anyone's at the table"""
        if message.author.bot:
            raise Refusal("Only a person's message can be added to the story. What I post is in /log already.")
        if not message.text.strip():
            raise Refusal("That message has no text. The GM can show a picture with /narrate.")
        speaker = await call.history.adopt(message.id, message.author.person, message.text)
        added = f"as said by {bold(speaker)}" if speaker else "as narration"
        lines = [f"That is in the story, {added}. Its author can change it there, or take it out, with **Edit post**."]
        await call.show(Message(lines=lines, colour=Colour.PLAIN))
