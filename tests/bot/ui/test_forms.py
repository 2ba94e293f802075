from bot.ui import Form, Route
from bot.ui.controls import parse
from bot.ui.fields import choice_field, text_field
from bot.ui.forms import answers
from tests.bot.limits import check_form

SUBMIT = Route("edit!", ("7",))


def rendered(title="Title", typed=None, **fields):
    form = Form(title, SUBMIT, fields).modal(1, typed or {}).to_dict()
    check_form(form)
    return form, [label["component"] for label in form["components"]]


async def test_a_form_is_submitted_to_its_action_and_leaves_nothing_in_memory():
    assert parse(rendered(name=text_field("Name"))[0]["custom_id"]) == (1, SUBMIT)
    assert Form("Title", SUBMIT, {}).modal(1, {}).is_finished()


async def test_what_was_typed_takes_the_place_of_a_default():
    side = choice_field("Side", {"a": "Ours", "b": "Theirs"}, value="a")
    _, (name, side) = rendered(typed={"name": "Zed", "side": "b"}, name=text_field("Name", value="Dan"), side=side)
    assert name["value"] == "Zed"
    assert [option["value"] for option in side["options"] if option["default"]] == ["b"]


async def test_choices_too_many_for_a_menu_are_typed():
    names = list(map(str, range(26)))
    _, controls = rendered(few=text_field("Skill", names=names[:25]), many=text_field("Skill", names=names))
    assert ["options" in control for control in controls] == [True, False]


async def test_a_form_with_too_much_of_everything_still_fits():
    long = "x" * 5000
    _, (text, menu) = rendered(long, a=text_field(long, long, long[:4000]), b=text_field(long, names=[long, long]))
    assert len(text["value"]) == text["max_length"] and len(menu["options"]) == 1


def test_fields_left_blank_are_left_out_of_the_answers():
    controls = [{"value": "Zed"}, {"value": " "}, {"value": None}, {"values": ["b"]}, {"values": []}]
    data = {"components": [{"component": each | {"custom_id": str(at)}} for at, each in enumerate(controls)]}
    assert answers(data) == {"0": "Zed", "3": "b"}
