"""The story's own card: begin, choose what comes next, let a failure stand, or accept a reason."""

from dataclasses import replace

from bot.games.presenter import CardLook
from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import FOR_YOU_STEP, JOIN_STEP
from bot.table.characters.roles import show_roles
from bot.table.story import turns
from bot.ui import Colour, Menu, Message, Row, Step, bold, escape, joined, minus, signed
from bot.ui.controls import ROW_WIDTH, in_rows, steps_of
from bot.ui.phone import LONGEST_LABEL
from bot.ui.prose import quoted
from rules.campaign.characters import cast
from rules.campaign.views import CardView, own_view, results_view, status_view, waiting_view
from rules.core.saved.story import Purpose
from rules.core.saved.story_events import Prompted
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.packs.playing import choices
from rules.packs.playing.prompt_views import BeatView, ChoiceView, Terms, WayView, choice_view, cover_view, place_view
from rules.story.views import clocks_view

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
    """Lay out steps as buttons, which wrap to the screen's width, or as a menu if there are too many."""
    if len(steps) <= ROW_WIDTH * most_rows:
        return in_rows(steps)
    return [Menu(placeholder, steps)]


def _aptitude(test: Terms, alone: bool) -> list[str]:
    """What fits a test, and who is best at it. Someone who is alone needs only their own best."""
    fitting = ", ".join(map(escape, test.skills)) or "any skill"
    if test.knack is None:
        return [fitting, "not among your skills"] if test.skills else [fitting]
    level = signed(test.knack.level) if test.knack.signed else minus(test.knack.level)
    if alone:
        return [f"{escape(test.knack.skill)} {level}"]
    return [fitting, f"best: {joined([escape(name) for name in test.best])} ({level})"]


def _tally(voters: list[str] | None, choice: ChoiceView) -> str:
    if not voters:
        return ""
    return f" · 🗳️ {len(voters)} of {choice.players}: {joined([escape(name) for name in voters])}"


def _beat_line(beat: BeatView, choice: ChoiceView) -> str:
    name = bold(beat.name)
    tally = _tally(beat.voters, choice)
    if beat.fight:
        return f"⚔️ {name} · a fight{tally}"
    if beat.test is None:
        return f"▫️ {name}{tally}"
    alone = choice.players < 2
    terms = _aptitude(beat.test, alone)
    if beat.test.position:
        terms.insert(0, beat.test.position.title())
    if beat.test.everyone and not alone:
        terms.insert(0, "Everyone")
    if alone:
        return f"🎯 {name} · {' · '.join(terms)}"
    return f"🎯 {name}{tally}\n↳ {' · '.join(terms)}"


def _way_line(way: WayView, choice: ChoiceView) -> str:
    return f"➡️ {bold(way.name)}{_tally(way.voters, choice)}"


def _buttons_name_all(rows: list[Row]) -> bool:
    """Whether each choice has a button that shows its whole name."""
    if any(isinstance(row, Menu) for row in rows):
        return False
    return all(len(step.label) <= LONGEST_LABEL for step in steps_of(rows))


def _who_chooses(choice: ChoiceView) -> list[str]:
    if choice.players < 2:
        return []
    at_will = [beat for beat in choice.beats if beat.voters is None]
    if not at_will:
        return ["*Vote on what comes next.*"]
    if len(at_will) == len(choice.beats) and not choice.ways:
        return ["*Any one of you can choose.*"]
    first = "The first" if len(at_will) == 1 else f"The first {len(at_will)}"
    return [f"*{first}, in blue: any one of you. The rest: a vote.*"]


def _beyond_the_buttons(choice: ChoiceView) -> list[str]:
    """What the choices' buttons cannot say: who presses them, which are tests or fights, and the votes so far."""
    beats = [_beat_line(beat, choice) for beat in choice.beats if beat.test or beat.fight or beat.voters]
    ways = [_way_line(way, choice) for way in choice.ways if way.voters]
    return [*_who_chooses(choice), *beats, *ways]


def _choice_lines(card: int, choice: ChoiceView) -> list[str]:
    if _buttons_name_all(_choice_rows(card, choice)):
        return _beyond_the_buttons(choice)
    at_will = [_beat_line(beat, choice) for beat in choice.beats if beat.voters is None]
    by_vote = [_beat_line(beat, choice) for beat in choice.beats if beat.voters is not None]
    by_vote += [_way_line(way, choice) for way in choice.ways]
    if choice.players < 2:
        return [*at_will, *by_vote]
    lines = []
    if at_will:
        lines += ["*Any one of you can:*", *at_will]
    if by_vote:
        lines += ["*Vote on what comes next:*", *by_vote]
    return lines


def _title(views: TableViews, purpose: Purpose) -> str:
    match purpose:
        case "accept":
            return "🍀 A second chance"
        case "allow":
            return "⚖️ A reason"
        case "choose":
            return "📖 What now?"
        case "begin":
            return f"📖 {escape(views.get(place_view))}"


def _second_chances(views: TableViews) -> list[Step]:
    newest = views.get(results_view)[-1:]
    return [chance.step for card in newest for chance in views.presenter.aftermath(views, card).chances][:1]


def _answers(views: TableViews, card: CardView) -> list[Step]:
    match _opening(card).purpose:
        case "begin":
            return [Step("Begin", begin.route(card.id), "primary")]
        case "choose":
            return [Step("Choose", show_choices.route(), "primary")]
        case "accept":
            return [*_second_chances(views), Step("Let it stand", accept.route(card.id))]
        case "allow":
            return [
                Step("It fits", judge.route(card.id, True), "success"),
                Step("It does not", judge.route(card.id, False)),
            ]


def look_of(views: TableViews, card: CardView) -> CardLook:
    """Any card's title and answers: from the story for its own, and from the game for any other."""
    if card.is_turn:
        return turns.look(card)
    if not card.is_prompt:
        look = views.presenter.card_look(card)
        if look.shortcuts and not views.once(status_view).gm_leads:
            return replace(look, answers=[*look.answers, *look.shortcuts])
        return look
    purpose = _opening(card).purpose
    called = ""
    if purpose in ("begin", "choose"):
        called = f"📖 The story ({escape(views.get(place_view))})"
    return CardLook(_title(views, purpose), _answers(views, card), _HOW[purpose], _DEADLINES[purpose], called=called)


def _described(name: str, about: str) -> str:
    if about:
        return quoted(about, lead=f"{bold(name)}:")
    return bold(name)


def _question(views: TableViews, card: CardView) -> list[str]:
    opening = _opening(card)
    if opening.purpose == "choose":
        return _choice_lines(card.id, views.get(choice_view, opening))
    asked = views.presenter.line(opening)
    if opening.purpose == "begin":
        cover = views.get(cover_view)
        people = [_described(each.name, each.about) for each in cover.free]
        return [quoted(cover.about) if cover.about else "", "", *people, asked]
    return [asked]


def _running_clocks(views: TableViews) -> list[str]:
    running = [clock for clock in views.get(clocks_view) if 0 < clock.filled < clock.segments]
    if not running:
        return []
    faces = [f"{escape(clock.name)} {clock.filled}/{clock.segments}" for clock in running]
    return [f"⏱️ {' · '.join(faces)}"]


def lines(views: TableViews, card: CardView) -> list[str]:
    """What the card asks, and under a choice what players must weigh: the clocks, and whatever the game adds."""
    asked = _question(views, card)
    if _opening(card).purpose == "choose":
        return [*asked, *_running_clocks(views), *views.presenter.card_standing(views, card)]
    return asked


def answer_rows(views: TableViews, card: CardView) -> list[Row]:
    """The answers to the story's card, as they are laid out on the card itself, in at most four rows."""
    opening = _opening(card)
    if opening.purpose == "begin":
        free = views.get(cover_view).free
        picks = [Step(f"Play {each.name}", play_as.route(tag(each.name)), "success") for each in free]
        return [*_rows_of(picks, "Pick a character…", most_rows=2), _answers(views, card)]
    if opening.purpose != "choose":
        return [_answers(views, card)]
    return _choice_rows(card.id, views.get(choice_view, opening))


def _choice_rows(card: int, choice: ChoiceView) -> list[Row]:
    at_will = []
    by_vote = []
    for at, beat in enumerate(choice.beats):
        if beat.voters is None:
            at_will.append(Step(beat.name, choose.route(card, at), "primary"))
        else:
            by_vote.append(Step(beat.name, choose.route(card, at), "success"))
    by_vote += [Step(way.name, vote.route(card, at), "success") for at, way in enumerate(choice.ways)]
    if choice.has_votes:
        by_vote.append(Step("Take back my vote", take_back.route(card)))
    doing = _rows_of(at_will, "Do something…", most_rows=3 if len(by_vote) < 2 else 2)
    return [*doing, *_rows_of(by_vote, "What comes next…", most_rows=4 - len(doing))]


def steps_onward(views: TableViews) -> list[Step]:
    """The answers to the story's card, for a private panel from which a player goes on without scrolling back."""
    cards = [card for card in views.get(waiting_view) if card.is_prompt and _opening(card).purpose != "begin"]
    return [step for card in cards for step in steps_of(answer_rows(views, card))]


def beside(views: TableViews, card: CardView) -> list[Step]:
    """Buttons for the card's last row: what the game lets a player do between tests, and a way in for a latecomer."""
    match _opening(card).purpose:
        case "begin":
            if views.get(cover_view).free:
                return [replace(JOIN_STEP, label="My own character", style="plain")]
            return [JOIN_STEP]
        case "choose" if views.is_direct:
            return views.presenter.onward(views, [])
        case "choose":
            return [*views.presenter.onward(views, []), replace(JOIN_STEP, style="plain")]
        case _:
            return []


@action("play-as")
async def play_as(call: TableCall, template: str) -> None:
    if own := await call.view(own_view):
        raise Refusal(f"You already play {own[0].name}. To play two, add another from For you.")
    await call.play(cast.create, template=template)
    views = await call.views()
    if views.is_direct:
        # There is nobody else to wait for.
        for card in views.get(waiting_view):
            if card.is_prompt and _opening(card).purpose == "begin":
                await begin(call, card.id)
    await show_roles(call)


@action("story-begin")
async def begin(call: TableCall, card: int) -> None:
    await call.play(choices.begin, card)


@action("story-do")
async def choose(call: TableCall, card: int, option: int) -> None:
    await call.play(choices.choose, card, option)
    await _show_tally(call, card)


@action("story-vote")
async def vote(call: TableCall, card: int, option: int) -> None:
    await call.play(choices.vote, card, option)
    await _show_tally(call, card)


@action("story-unvote")
async def take_back(call: TableCall, card: int) -> None:
    await call.play(choices.vote, card, None)
    await _show_tally(call, card)


async def _show_tally(call: TableCall, card: int) -> None:
    """Show how an open vote stands to someone who answered in a direct message, where the card is out of sight."""
    if not call.in_server and any(each.id == card for each in await call.view(waiting_view)):
        await show_choices(call)


@action("story-accept")
async def accept(call: TableCall, card: int) -> None:
    await call.play(choices.accept, card)


@action("story-judge")
async def judge(call: TableCall, card: int, accepted: bool) -> None:
    await call.play(choices.judge, card, accepted)


@action("story-choices")
async def show_choices(call: TableCall) -> None:
    """Show the story's card privately, for a panel or a direct message that has room for only one button."""
    views = await call.views()
    card = next((each for each in views.get(waiting_view) if each.is_prompt), None)
    if card is None:
        raise Refusal(choices.MOVED_ON)
    title = _title(views, _opening(card).purpose)
    rows = [*answer_rows(views, card), [FOR_YOU_STEP]]
    asked = _question(views, card)
    await call.show(Message(title, asked, rows, Colour.WAITING, again=show_choices.route(), lapses_with=card.id))
