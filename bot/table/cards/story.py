"""The story's own card: begin, choose what comes next, let a failure stand, or accept a reason."""

from dataclasses import replace

from bot.games.presenter import Cards
from bot.games.rule_views import RuleViews
from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import FOR_YOU_STEP, JOIN_STEP
from bot.ui import Colour, Menu, Message, Row, Step, bold, escape, joined
from bot.ui.controls import ROW_WIDTH, in_rows
from rules.campaign.characters import cast
from rules.campaign.views import CardView, own_view, results_view, waiting_view
from rules.core.saved.events import Event
from rules.core.saved.state import Figure, State
from rules.core.saved.story import Purpose
from rules.core.saved.story_events import Prompted
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.packs.playing import choices
from rules.packs.playing.prompt_views import BeatView, ChoiceView, choice_view, cover_view, place_view

_DEADLINES: dict[Purpose, str] = {
    "begin": "It begins",
    "choose": "The votes are counted",
    "accept": "The result stands",
    "allow": "The reason is accepted",
}
_HOW: dict[Purpose, str] = {
    "begin": "Pick a character, and press **Begin** once everyone has one.",
    "choose": "Press **Choose** to do something here, or to pick the way on.",
    "accept": "Call on luck, or press **Let it stand**.",
    "allow": "Say whether the reason is good enough.",
}


def _opening(card: CardView) -> Prompted:
    assert isinstance(card.opening, Prompted)
    return card.opening


def _rows_of(steps: list[Step], placeholder: str, most_rows: int) -> list[Row]:
    """Long labels are easier to read with few in a row."""
    for width in range(1, ROW_WIDTH + 1):
        if len(steps) <= width * most_rows:
            return in_rows(steps, width)
    return [Menu(placeholder, steps)]


def _beat_line(beat: BeatView) -> str:
    name = bold(beat.name)
    if beat.fight:
        return f"⚔️ {name} · a fight"
    if not beat.test:
        return f"▫️ {name}"
    skills = ", ".join(map(escape, beat.skills)) or "a test"
    return f"🎯 {name} · everyone: {skills}" if beat.everyone else f"🎯 {name} · {skills}"


def _choice_lines(choice: ChoiceView, alone: bool) -> list[str]:
    lines = []
    if choice.beats and not alone:
        lines.append("*Any one of you can:*")
    lines += map(_beat_line, choice.beats)
    if choice.ways and not alone:
        lines.append("*Vote on the way on:*")
    for way in choice.ways:
        votes = f" · 🗳️ {joined([escape(name) for name in way.voters])}" if way.voters else ""
        lines.append(f"➡️ {bold(way.name)}{votes}")
    return lines


class StoryCards(Cards[State[Figure], Figure]):
    def __init__(self, views: TableViews) -> None:
        self._views = views

    def line(self, event: Event) -> str:
        return self._views.presenter.line(event)

    def card_title(self, card: CardView) -> str:
        match _opening(card).purpose:
            case "accept":
                return "🍀 A second chance"
            case "allow":
                return "⚖️ A reason"
            case _:
                return f"📖 {escape(self._views.get(place_view))}"

    def card_story(self, card: CardView) -> list[str]:
        opening = _opening(card)
        if opening.purpose == "begin":
            cover = self._views.get(cover_view)
            people = [f"{bold(each.name)}: {escape(each.about)}" for each in cover.free]
            return [escape(cover.about), "", *people, "", self.line(opening)]
        if opening.purpose == "choose":
            choice = self._views.get(choice_view, opening)
            return [self.line(opening), *_choice_lines(choice, alone=len(card.awaited) < 2)]
        return [self.line(opening)]

    def card_standing(self, views: RuleViews[State[Figure], Figure], card: CardView) -> list[str]:
        glance = self._views.presenter.at_a_glance(views)
        if _opening(card).purpose != "choose" or not glance:
            return []
        return ["", *glance]

    def deadline_words(self, card: CardView) -> str:
        return _DEADLINES[_opening(card).purpose]

    def how_to_answer(self, card: CardView) -> str:
        return _HOW[_opening(card).purpose]

    def answers(self, card: CardView) -> list[Step]:
        match _opening(card).purpose:
            case "begin":
                return [Step("Begin", begin.route(card.id), "primary")]
            case "choose":
                return [Step("Choose", show_choices.route(), "primary")]
            case "accept":
                return [*self._second_chances(), Step("Let it stand", accept.route(card.id))]
            case "allow":
                return [
                    Step("It fits", judge.route(card.id, True), "success"),
                    Step("It does not", judge.route(card.id, False)),
                ]

    def _second_chances(self) -> list[Step]:
        views = self._views
        newest = views.get(results_view)[-1:]
        return [chance.step for card in newest for chance in views.presenter.second_chances(views, card)][:1]

    def answer_rows(self, card: CardView) -> list[Row]:
        opening = _opening(card)
        if opening.purpose == "begin":
            free = self._views.get(cover_view).free
            picks = [Step(f"Play {each.name}", play_as.route(tag(each.name)), "success") for each in free]
            return [*_rows_of(picks, "Pick a character…", most_rows=2), self.answers(card)]
        if opening.purpose != "choose":
            return [self.answers(card)]
        beats = [Step(name.text, choose.route(card.id, at), "primary") for at, name in enumerate(opening.beats)]
        ways = [Step(name.text, vote.route(card.id, at), "success") for at, name in enumerate(opening.ways)]
        doing = _rows_of(beats, "Do something…", most_rows=3 if len(ways) < 2 else 2)
        return [*doing, *_rows_of(ways, "The way on…", most_rows=4 - len(doing))]

    def beside(self, card: CardView) -> list[Step]:
        """What the game lets a player do between tests, and a way in for a latecomer."""
        views = self._views
        match _opening(card).purpose:
            case "begin":
                return [] if views.get(cover_view).free else [JOIN_STEP]
            case "choose":
                return [*views.presenter.onward(views, []), replace(JOIN_STEP, style="plain")]
            case _:
                return []


@action("play-as")
async def play_as(call: TableCall, template: str) -> None:
    if own := await call.view(own_view):
        raise Refusal(f"You already play {own[0].name}. To play two, add another from For you.")
    await call.play(cast.create, template=template)


@action("story-begin")
async def begin(call: TableCall, card: int) -> None:
    await call.play(choices.begin, card)


@action("story-do")
async def choose(call: TableCall, card: int, option: int) -> None:
    await call.play(choices.choose, card, option)


@action("story-vote")
async def vote(call: TableCall, card: int, option: int) -> None:
    await call.play(choices.vote, card, option)


@action("story-accept")
async def accept(call: TableCall, card: int) -> None:
    await call.play(choices.accept, card)


@action("story-judge")
async def judge(call: TableCall, card: int, accepted: bool) -> None:
    await call.play(choices.judge, card, accepted)


@action("story-choices")
async def show_choices(call: TableCall) -> None:
    """The card itself, for a panel or a direct message that has room for only one button."""
    views = await call.views()
    card = next((each for each in views.get(waiting_view) if each.of_the_story), None)
    if card is None:
        raise Refusal(choices.MOVED_ON)
    cards = StoryCards(views)
    rows = [*cards.answer_rows(card), [FOR_YOU_STEP]]
    await call.show(Message(cards.card_title(card), cards.card_story(card), rows, Colour.WAITING, lapses_with=card.id))


def cards_for(views: TableViews, card: CardView) -> Cards[State[Figure], Figure]:
    """What draws a card: the story for its own, and the game for any other."""
    return StoryCards(views) if card.of_the_story else views.presenter
