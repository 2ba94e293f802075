"""A pack's scenes, ways and endings, as a Mermaid flowchart."""

import re
from collections.abc import Iterable, Iterator
from statistics import fmean

from bot.playtests.running import Plays, pooled
from rules.core.saved.pack import Guarded, Pack, Scene
from rules.packs.reading.checking import leads_to
from rules.playtest.records import Crossing

_ENDING_STYLES = {"good": "#2e7d32", "mixed": "#b26a00", "bad": "#c62828"}
_SPECIAL = re.compile(r"[\"#%&$*_<>`|\\:;]")


def _label(name: str, *below: str) -> str:
    """A name as quoted text, with each character that Mermaid might read as markup given by its number."""
    text = _SPECIAL.sub(lambda found: f"#{ord(found[0])};", name)
    return '"' + "<br>".join([text, *filter(None, below)]) + '"'


def _shares(by_habit: Iterable[list[bool]]) -> str:
    return " / ".join(f"{fmean(truths):.0%}" for truths in by_habit)


def _scene(node: str, scene: Scene, shares: str) -> str:
    if scene.ending:
        return f"{node}([{_label(scene.name, f'{scene.ending} ending', shares)}]):::{scene.ending}"
    return f"{node}[{_label(scene.name, shares)}]"


def _ways_out(scene: Scene) -> Iterator[tuple[str, Crossing]]:
    """Each way out of a scene, with its arrow: solid for a way, and dotted for the outcome of a deed, test or fight."""
    groups: dict[str, list[Guarded]] = {"-->": [*scene.way], "-.->": [*scene.beats]}
    for arrow, parts in groups.items():
        for part in parts:
            for to in sorted(leads_to(part)):
                yield arrow, Crossing(scene.name, to, part.name)


def flowchart(pack: Pack, made: Plays) -> Iterator[str]:
    """The lines of the chart. Each scene and arrow has the share of each habit's plays that took it."""
    habits = [pooled(by_party) for by_party in made.values()]
    nodes = {scene.name: f"scene{number}" for number, scene in enumerate(pack.scene, 1)}
    yield "flowchart TD"
    if habits:
        yield f"  key[{_label('The share of seeded plays', ' / '.join(made))}]"
    for scene in pack.scene:
        shares = _shares([scene.name in each.scenes for each in plays] for plays in habits)
        yield f"  {_scene(nodes[scene.name], scene, shares)}"
    for scene in pack.scene:
        for arrow, crossing in _ways_out(scene):
            shares = _shares([crossing in each.crossings for each in plays] for plays in habits)
            yield f"  {nodes[crossing.start]} {arrow}|{_label(crossing.by, shares)}| {nodes[crossing.end]}"
    for number, clock in enumerate(pack.clock, 1):
        for to in sorted(leads_to(clock)):
            shares = _shares([each.was_led(to, by=clock.name) for each in plays] for plays in habits)
            yield f"  clock{number}(({_label(clock.name)})) -.->|{_label('full', shares)}| {nodes[to]}"
    for ending, colour in _ENDING_STYLES.items():
        yield f"  classDef {ending} fill:{colour},color:#fff"
