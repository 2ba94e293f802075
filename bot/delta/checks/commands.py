"""/check, /contest and /research."""

from bot.delta.signatures import DeltaCall, DifficultyName, Focus, Rung
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import Anyone, Mine, Several, SkillName
from rules.delta.checks import meanwhiles, starting
from rules.delta.model.terms import Pace
from rules.delta.system import DELTA

_PACE = "free: any AP move; hurried: a few; sudden: none"
_FITS = "The skills that fit, with commas between. Any other needs a reason"


class Checks(Cog):
    @slash(
        DELTA,
        task="What is being attempted",
        focus="The target whose AP count, if not the task itself",
        pace=_PACE,
        hearing="It can be tested with no AP on it",
        secret="Only you learn of it, and only the outcome. Needs a skill",
        skill="The skill that you suggest; in a secret check, the one used",
        fits=_FITS,
        success="Sealed now, told if anyone succeeds, and kept as a clue",
        failure="Sealed now, told if nobody succeeds, and kept as a clue",
        meanwhile="Sealed now: a target of the scene, where something happens during the check",
        event="What happens there. Only a bidder who notices is told",
        notice_skill="The skill that notices it. Otherwise anybody can",
        notice_difficulty=f"How hard it is to notice, if not {meanwhiles.USUAL_NUMBER}",
    )
    async def check(
        self,
        call: DeltaCall,
        character: Several,
        task: str,
        difficulty: DifficultyName,
        focus: Focus | None = None,
        pace: Pace = "free",
        hearing: bool | None = None,
        secret: bool = False,
        skill: SkillName | None = None,
        fits: str | None = None,
        success: str | None = None,
        failure: str | None = None,
        meanwhile: Focus | None = None,
        event: str | None = None,
        notice_skill: SkillName | None = None,
        notice_difficulty: DifficultyName | None = None,
    ) -> None:
        """Delta, GM: open a check against a secret target number"""
        await call.play(
            starting.check,
            character,
            task,
            difficulty,
            focus,
            pace,
            hearing,
            secret,
            skill,
            fits,
            success,
            failure,
            meanwhile,
            event,
            notice_skill,
            notice_difficulty,
        )

    @slash(
        DELTA,
        public=True,
        character="One side: your own, or for a GM anyone",
        opponent="The other side",
        task="What it is about",
        pace=_PACE,
        fits=f"GM: {_FITS}",
    )
    async def contest(
        self,
        call: DeltaCall,
        character: Mine,
        opponent: Anyone,
        task: str | None = None,
        pace: Pace = "free",
        fits: str | None = None,
    ) -> None:
        """Delta: set two characters against each other, with secret bids"""
        call.guard_names(character, opponent)
        await call.play(starting.contest, character, opponent, task, pace, fits)

    @slash(
        DELTA,
        topic="What is being looked into",
        fact="What there is to find. Sealed now, told on success, and kept as a clue",
        fits=_FITS,
    )
    async def research(
        self,
        call: DeltaCall,
        character: Several,
        topic: str,
        rung: Rung,
        fact: str | None = None,
        fits: str | None = None,
    ) -> None:
        """Delta, GM: open a ladder of checks for a hidden fact"""
        await call.play(starting.research, character, topic, rung, fact, fits)
