import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui import chits, escape, signed
from bot.ui.text import clip

# As Discord reads it: a backslash takes the meaning from any mark after it, and is not shown.
ESCAPED = re.compile(r"\\([^0-9A-Za-z\s])")
MARKUP = re.compile(r"[\\*_~|`\[\]<]|@everyone|@here|://|:\w+:|^\s*(?:[#>+-]|\d+\.\s)", re.MULTILINE)
PIECES = [*"\\*_~|`[]()<>#-+.:@ \na1é", "everyone", "here", "https://", "smile"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
@settings(derandomize=True, deadline=None, max_examples=300)
def test_escaped_text_shows_as_typed_and_leaves_no_markup(text):
    assert ESCAPED.sub(r"\1", escape(text)) == text
    assert not MARKUP.search(ESCAPED.sub("\0", escape(text)))


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("[a](b) [c](d)", r"\[a\](b) \[c\](d)"),
        ("<@1> <t:1:R>", r"\<@1> \<t\:1:R>"),
        ("-# small\n1. first", "\\-# small\n1\\. first"),
        ("@here", r"\@here"),
    ],
)
def test_what_the_librarys_own_escaping_misses_is_escaped(typed, sent):
    assert escape(typed) == sent


@pytest.mark.parametrize("text", ["Guard 10", "O'Neil-Smith (the elder)", "2.5 C", "Note: at 10:30", "佐藤 🐉"])
def test_ordinary_text_is_left_alone(text):
    assert escape(text) == text


def test_clipping_marks_the_cut_and_spares_what_fits():
    assert [clip("abcde", limit) for limit in (4, 5)] == ["abc…", "abcde"]


def test_chits_are_drawn_in_fives_until_there_are_too_many():
    assert [chits(3, 7), chits(0), chits(26)] == ["●●●○○ ○○ 3", "0", "26"]


def test_a_signed_number_has_a_real_minus():
    assert [signed(number) for number in (-1, 0, 2)] == ["−1", "+0", "+2"]
