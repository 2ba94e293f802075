"""/scene: starting and ending one, whether it is prepared or of the GM's own making."""

from typing import Annotated

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import GM_PANEL
from bot.interactions.slash import Cog, slash
from bot.interactions.suggestions import Typing, suggesting
from bot.table.inputs.options import SCENE_GROUP, PCs, characters
from bot.table.packs.preparing import open_prep
from bot.ui import Step
from bot.ui.fields import optional, text_field
from rules.campaign import splitting
from rules.campaign.scenes import travellers_view
from rules.campaign.views import gm_view
from rules.core.saved.pack import LABEL_LIMIT, TestGrade
from rules.packs.playing import prep
from rules.packs.playing.prep_views import prepared_scene_view, scene_choices_view


def _prepared(views: TableViews, typing: Typing) -> list[str]:
    return [scene.name for scene in views.get(scene_choices_view)]


def _beats(views: TableViews, typing: Typing) -> list[str]:
    scene = views.get(prepared_scene_view)
    return [seen.beat.name for seen in scene.beats] if scene else []


def _travellers(views: TableViews, typing: Typing) -> list[str]:
    return views.get(travellers_view)


Travellers = Annotated[
    str, characters("Who comes to this thread or channel, from any scene", _travellers, listing=True)
]
SceneName = Annotated[str, suggesting("A prepared scene, or a name of your own", _prepared)]
BeatName = Annotated[str, suggesting("A deed, test or fight of this scene", _beats)]


@action("scene")
async def scene_form(call: TableCall) -> None:
    views = await call.views()
    views.get(gm_view)
    targets = None
    if views.presenter.system.staging.has_targets:
        targets = optional(text_field("What there is to watch", "With commas between: door, window, the safe"))
    await call.ask(start_scene.form("The next scene", name=text_field("Name", limit=LABEL_LIMIT), targets=targets))


@action("scene!")
async def start_scene(call: TableCall, *, name: str, targets: str | None) -> None:
    await _start(call, name, targets, who=None)


async def _start(call: TableCall, name: str | None, targets: str | None, who: str | None) -> None:
    await call.play(splitting.start_scene, name, targets, who)
    if await call.view(prepared_scene_view):
        await GM_PANEL(call)


@action("scene-end")
async def end_scene(call: TableCall, day_ends: bool = False) -> None:
    await call.play(splitting.end_scene, day_ends)


SCENE_STEPS = [Step("Next scene…", scene_form.route()), Step("End the scene", end_scene.route())]


class Scenes(Cog):
    group = SCENE_GROUP

    @slash(targets="Delta: what there is to watch, with commas between")
    async def start(
        self, call: TableCall, name: SceneName | None = None, targets: str | None = None, who: Travellers | None = None
    ) -> None:
        """GM: begin a scene, or bring characters into this one. In a thread, who splits the party"""
        await _start(call, name, targets, who)

    @slash()
    async def prepare(self, call: TableCall, name: SceneName | None = None) -> None:
        """GM: write a scene ahead, with its cast, tests and ways on, or change one. It needs no file"""
        await open_prep(call, name)

    @slash(character="Who takes part. For a test, by default whoever is best at it", outcome="Rule it, with no test")
    async def play(
        self, call: TableCall, name: BeatName, character: PCs | None = None, outcome: TestGrade | None = None
    ) -> None:
        """GM: play one of a prepared scene's deeds, tests or fights"""
        if outcome:
            await call.play(prep.rule_on, name, outcome, character)
        else:
            await call.play(prep.begin, name, character)

    @slash(public=True, day_ends="The day ends too. In Delta, held memories become permanent")
    async def end(self, call: TableCall, day_ends: bool = False) -> None:
        """GM: end the scene. In Delta, PCs pay fatigue, and their AP return"""
        await end_scene(call, day_ends)
