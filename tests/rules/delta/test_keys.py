import pytest
from pydantic import ValidationError

from rules.delta.model.board import Board
from rules.delta.model.keys import INJURY, LUCK, character_key, key_in, memory_key, spell_key, thing_key

KEYS = [INJURY, LUCK, character_key(7), thing_key("door"), memory_key("door"), spell_key("door")]


def test_every_kind_of_key_is_saved_as_text_and_read_back():
    board = Board(total=15, on=dict.fromkeys(KEYS, 1))
    assert list(board.model_dump(mode="json")["on"])[:3] == ["injury", "luck", "c7"]
    assert list(Board.model_validate_json(board.model_dump_json()).on) == KEYS


@pytest.mark.parametrize("text", ["", "c", "cat", "lucky", "t123", "x0123abcd"])
def test_other_text_is_no_key(text):
    assert key_in(text) is None
    with pytest.raises(ValidationError, match="not a target's key"):
        Board(total=15, on={text: 1})
