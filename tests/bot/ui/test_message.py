import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui import Menu, Message, Route, Step
from bot.ui.controls import parse
from bot.ui.cutting import PAGE_SIZE, paged
from bot.ui.payloads import arguments
from tests.bot.limits import check_message

GAME = 2**63 - 1
AGAIN = Route("sheet", ("7",))
LINES = [f"{number} {'x' * 97}" for number in range(150)]


def buttons(count):
    return [Step(str(number), Route("go", (str(number),))) for number in range(count)]


def identifiers(payload):
    controls = [control for row in payload["components"] for control in row["components"]]
    return [
        each.get("value") or each["custom_id"] for control in controls for each in control.get("options", [control])
    ]


def turning(message):
    """Each page, by following "More" until it comes round."""
    pages, at = [], {}
    while (payload := message.render(GAME, at)) not in pages:
        check_message(payload)
        pages.append(payload)
        for identifier in identifiers(payload):
            route, turned = parse(identifier)[1].unpaged()
            if turned:
                assert route == AGAIN
                at = turned
    return pages


@pytest.mark.parametrize("rows", [[], [buttons(5)], [[], Menu("Pick", buttons(3))], [*[buttons(5)] * 4, buttons(4)]])
def test_every_line_of_a_long_text_is_on_exactly_one_page(rows):
    pages = turning(Message("Title", LINES, rows, again=AGAIN))
    assert [line for page in pages for line in page["embeds"][0]["description"].splitlines()] == LINES


@pytest.mark.parametrize(("count", "pages"), [(1, 1), (25, 1), (26, 2), (48, 2), (49, 3), (130, 6)])
def test_every_option_of_a_long_menu_is_on_exactly_one_page(count, pages):
    turned = turning(Message("Title", rows=[[], Menu("Pick", buttons(count))], again=AGAIN))
    routes = [parse(each)[1] for page in turned for each in identifiers(page)]
    assert [route for route in routes if route.action == "go"] == [each.route for each in buttons(count)]
    assert len(turned) == pages


def test_a_menu_that_cannot_be_paged_says_that_it_is_cut():
    [row] = Message("Title", rows=[Menu("Pick", buttons(30))]).render(GAME)["components"]
    assert row["components"][0]["placeholder"] == "Pick (the first 25 of 30)"


@pytest.mark.parametrize("message", [Message(lines=LINES), Message(lines=LINES, rows=[buttons(5)] * 5, again=AGAIN)])
def test_a_text_that_cannot_be_paged_says_where_the_rest_is(message):
    [page] = turning(message)
    *shown, last = page["embeds"][0]["description"].splitlines()
    assert str(len(LINES) - len(shown)) in last and "/log" in last and "has them all" in last


def test_a_notice_too_long_to_show_says_where_the_rest_is():
    assert "/log" in Message(aside=["x" * 5000]).render(GAME)["embeds"][0]["description"]


def test_a_message_with_too_much_of_everything_still_fits():
    long = "x" * 7000
    rows = [[Step(long, Route("go"))], Menu(long, [Step(long, Route("go"), about=long)] * 30)]
    payload = Message(long, [long] * 3, rows, footer=long, content=long, aside=[long] * 3).render(GAME)
    check_message(payload)
    assert len(payload["embeds"]) == len(payload["components"]) == 2


def texts(longest):
    """In letters of one, two, three and four bytes."""
    runs = st.tuples(st.sampled_from(["x", "ж", "雨", "🐉", "雨 x", "雨\n\n"]), st.integers(1, longest // 2))
    return st.lists(runs, max_size=2).map(lambda found: "".join(letters * times for letters, times in found))


def menu(count, words):
    return Menu(words, [Step(words, Route("go", (str(number),)), about=words) for number in range(count)])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    lines=st.lists(texts(4000), max_size=3),
    news=texts(6000),
    aside=texts(4000),
    words=texts(200).map(lambda text: f"x{text}"),
    content=texts(1000),
    menus=st.lists(st.integers(1, 25), max_size=3),
    again=st.sampled_from([None, AGAIN]),
)
def test_a_message_fits_discords_bytes_in_any_script_and_keeps_every_control(
    lines, news, aside, words, content, menus, again
):
    rows = [*(menu(count, words) for count in menus), buttons(5)]
    above = [Message(lines=[news])] if news else []
    message = Message(words, lines, rows, content=content, again=again, above=above, aside=[aside] if aside else [])
    payload = message.render(GAME)
    check_message(payload)
    assert sum(parse(each)[1].action == "go" for each in identifiers(payload)) == sum(menus) + 5


@pytest.mark.parametrize("text", ["雨" * 9000, "x" * 4000 + "🐉" * 4000, "```\n" + "雨" * 9000 + "\n```"])
def test_every_letter_of_a_wide_text_is_on_exactly_one_page_beside_a_wide_menu(text):
    message = Message("Title", [text], [menu(25, "語" * 100)], again=AGAIN)
    shown = "".join(page["embeds"][0]["description"] for page in turning(message))
    assert [letter for letter in shown if letter not in "`\n"] == [letter for letter in text if letter not in "`\n"]


def test_a_menu_that_is_too_large_loses_its_descriptions_before_its_labels():
    [row] = Message("Title", rows=[menu(25, "語" * 90)]).render(GAME)["components"]
    assert {(each["label"], each.get("description")) for each in row["components"][0]["options"]} == {("語" * 90, None)}


def test_the_same_step_twice_has_two_identifiers_and_one_meaning():
    both = identifiers(Message("Title", rows=[[Step("Sheet", AGAIN)] * 2]).render(GAME))
    assert len(set(both)) == 2 and {parse(each) for each in both} == {(GAME, AGAIN)}


def test_empty_rows_and_menus_are_left_out():
    assert Message("Title", rows=[[], Menu("Pick", [])]).render(GAME)["components"] == []


async def test_only_the_people_named_are_pinged_and_never_by_an_edit():
    payload = Message(content="<@1> <@2> @everyone", pings=[1]).render(GAME)
    assert arguments(payload)["allowed_mentions"].to_dict() == {"parse": [], "users": [1], "replied_user": True}
    assert "users" not in arguments(payload, ping=False)["allowed_mentions"].to_dict()


def test_a_line_longer_than_a_page_is_broken_and_loses_nothing():
    for text in ("\\*" * 3500, "word " * 1500):
        pieces = [piece for page in paged([text]) for piece in page]
        assert "".join(pieces) == text
        assert all(len(piece) < PAGE_SIZE and not piece.endswith("\\") for piece in pieces)


def test_more_buttons_than_a_row_holds_become_a_menu_of_them_all():
    payload = Message(lines=["Pick"], rows=[buttons(7)]).render(GAME)
    assert [parse(each)[1] for each in identifiers(payload)] == [step.route for step in buttons(7)]
    assert len(payload["components"][0]["components"]) == 1
