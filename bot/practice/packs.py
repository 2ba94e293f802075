"""A pack's file at the practice table, which takes up each change that its writer saves."""

from dataclasses import dataclass
from pathlib import Path

import simcord

from bot import pack_tools
from bot.app.client import Diceless
from bot.games.packs import pack_name
from bot.moves.saving import Attempt, Where
from bot.ui import escape
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.pack import Pack
from rules.core.words.refusals import Refusal
from rules.packs.library import name_of
from rules.packs.playing import adventures, prep, prompts, scenes
from rules.packs.reading.routes import needs_no_gm
from rules.story import telling
from storage.journal import Saved

MOST_QUOTED = 1500
"""Characters of a report of mistakes, in a message that holds 2,000."""


@dataclass(frozen=True)
class _Stamp:
    """What tells one saving of a file from the next."""

    time: int
    size: int


@move_by(Who.CLOCK)
def _reload(move: TableMove, pack: Pack) -> None:
    """Load a changed pack as its GM would. An adventure offers its choices afresh, or begins again with no scene."""
    uploader = move.table.pack_by
    with move.as_gm():
        prep.load(move, name_of(pack), pack)
        prep.adopt_house_rules(move)
    move.table.pack_by = uploader
    story = move.state.story
    if move.gm.leads or story.at is None:
        return
    if scenes.current(move) is None:
        prompts.close(move)
        telling.leave_prepared_scene(move)
        adventures.ask_to_begin(move)
    elif story.prompt and story.prompt.purpose == "choose":
        prompts.close(move)


class WatchedPack:
    """A pack's file, and the channel in which it is played. Making one refuses a file that has mistakes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._read = self._seen = self._stamp()
        self._text, self._pack = pack_tools.playable(path)

    @property
    def is_an_adventure(self) -> bool:
        return needs_no_gm(self._pack)

    def _stamp(self) -> _Stamp | None:
        try:
            found = self._path.stat()
        except OSError:
            return None  # Some editors take a file away as they save it.
        return _Stamp(found.st_mtime_ns, found.st_size)

    async def start(self, channel: simcord.ChannelHandle, gm: simcord.MemberActor) -> None:
        file = ("pack.toml", self._text.encode())
        if self.is_an_adventure:
            await gm.slash(channel, "adventure start", file=file)
        else:
            await gm.slash(channel, "game start", system=self._pack.game)
            await gm.slash(channel, "pack load", file=file)

    def was_saved(self) -> bool:
        """Whether the file has changed, and has then stayed as it is since this was last asked."""
        earlier = self._seen
        self._seen = self._stamp()
        return self._seen == earlier and self._seen not in (None, self._read)

    async def take_up(self, bot: Diceless, channel: simcord.ChannelHandle, gm: simcord.MemberActor) -> str | None:
        """Play on with the file as it now is. Gives what its writer must be told, if that could not be done."""
        self._read = self._seen
        try:
            text, pack = pack_tools.playable(self._path)
            await self._replace(text, pack, bot, channel, gm)
        except Refusal as refusal:
            return f"The saved file was not taken up.\n{escape(str(refusal))[:MOST_QUOTED]}"
        return None

    async def _replace(
        self, text: str, pack: Pack, bot: Diceless, channel: simcord.ChannelHandle, gm: simcord.MemberActor
    ) -> None:
        services = bot.services
        saved = await services.moves.load(Where(channel=channel.id))
        if not saved.open or services.catalogue.game(saved).viewer(None).state.story.ending:
            self._text, self._pack = text, pack
            await self.start(channel, gm)
            return
        if pack_name(saved) != name_of(self._pack):
            raise Refusal("This game has another pack now. End it with /game end, and save the file again.")

        async def attempt(saved: Saved) -> Attempt[None]:
            return Attempt(services.catalogue.game(saved).play(None, _reload, pack))

        moved = await services.moves.make(Where(saved.id, channel.id), f"reload:{saved.seq}", attempt)
        self._text, self._pack = text, pack
        await services.delivery.post(moved.saved, moved.posts)
