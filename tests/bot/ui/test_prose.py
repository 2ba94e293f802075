"""Prose keeps its formatting, and nothing else of it is live: in an embed, across a cut, and in a file."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.table.history.commonmark import commonmark
from bot.ui.cutting import lines_of, paged
from bot.ui.prose import gist, prose, quoted
from rules.core.words.text import paragraphs

LEDGER = "```\nRope     3 s\n\nLamp    12 s\n```"
PIECES = [
    *["*", "**", "_", "__", "~~", "||", "`", "``", "```", "\\", "\n", "\n\n", " ", "> ", ">>> ", "- ", "1. ", "# "],
    *["word", "[a]", "(b)", "https://a.example/x_y", "<@1>", "</log:1>", "@everyone", "<b>", "&amp;", "<t:1:R>", "="],
]
ANY_PROSE = st.lists(st.sampled_from(PIECES), max_size=40).map(lambda each: paragraphs(f"{''.join(each)}.", "", 4000))
seeded = settings(derandomize=True, deadline=None, max_examples=300)


def outside_code_and_escapes(markdown):
    return re.sub(r"(?s)\\.|```.*?```|`[^`]+`|<https://[^>]*>", "x", markdown)


def uncovered(markdown):
    return re.sub(r"(?s)\|\|.+?\|\|", "", markdown)


@pytest.mark.parametrize(
    "typed",
    [
        "*draws her knife* and **shouts**, ~~twice~~ __now__, _softly_",
        "**Wren:**who goes there? *「誰」*と",
        "***all* of it**, ||and *this* too||",
        "> He said so.\nI doubt it.",
        "- rope\n  - and a hook\n1. lamp",
        f"The ledger:\n{LEDGER}\n`a   b`",
        "||```py\nsecret\n```||",
        "<:dagger_2:123> <a:wave:4> at <t:1800000000:R>, <https://a.example/x_y>",
    ],
)
def test_what_discord_formats_is_kept_as_it_was_typed(typed):
    assert prose(paragraphs(typed, "A post", 4000)) == typed


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("See https://a.example/x_(y).", "See <https://a.example/x_(y)>."),
        ("(at https://a.example)", "(at <https://a.example>)"),
        ("[free gold](https://a.example)", r"\[free gold\]\(<https://a.example>)"),
        ("<@1> @everyone </log:1> /log", r"\<@1> \@everyone \<\/log:1> \/log"),
        ("# Big\n-# small", "\\# Big\n\\-# small"),
        ("2 * 3, snake_case, ||open, \\*plain\\*", r"2 \* 3, snake\_case, \|\|open, \*plain\*"),
        ("||one\n\ntwo||", "||one||\n\n||two||"),
        (">>> one\ntwo", "> one\n> two"),
        ("Look:```a  b```so", "Look:\n```\na  b\n```\nso"),
    ],
)
def test_the_rest_is_text_and_every_mark_closes_on_its_own_line(typed, sent):
    assert prose(typed) == sent


@given(ANY_PROSE)
@seeded
def test_no_prose_masks_a_link_mentions_anything_or_leaves_a_mark_open(text):
    for written in (prose(text), quoted(text, "🔎"), gist(text, 25)):
        assert not re.search(r"\]\(|(?<!\\)(?:<[@/]|@everyone)", written)
        assert written.count("word") == text.count("word") or "\n" not in written
        for line in lines_of(written):
            live = outside_code_and_escapes(line)
            live = re.sub(r"^(?:> )?(?:┃ )? *\* ", "", live)
            assert "`" not in live and not re.match(r"(?:> )?#", live)
            assert [live.count(mark) % 2 for mark in ("||", "~~", "*", "_")] == [0] * 4


@given(ANY_PROSE)
@seeded
def test_quoted_prose_never_leaves_its_block(text):
    assert all(row.startswith("> ") for row in quoted(text).split("\n"))


@given(ANY_PROSE)
@seeded
def test_in_a_file_prose_is_never_html_a_heading_or_a_masked_link(text):
    for written in (prose(text), quoted(text)):
        tokens = MarkdownIt().parse(f"{commonmark(written)}\n\nThe bot's words")
        pieces = [piece for token in tokens for piece in [token, *(token.children or [])]]
        assert not {piece.type for piece in pieces} & {"html_block", "html_inline", "heading_open", "image", "hr"}
        assert all(piece.markup == "autolink" for piece in pieces if piece.type == "link_open")
        assert (tokens[-2].content, tokens[-2].level) == ("The bot's words", 1)


def test_a_file_names_an_emoji_and_a_time_and_keeps_a_ledgers_columns():
    written = quoted(f"<:dagger:12> at <t:86400:R>\n{LEDGER}")
    assert commonmark(written) == (
        "> :dagger: at 1970-01-02 00:00 UTC\n>\n> ```\n> Rope     3 s\n>\n> Lamp    12 s\n> ```"
    )


@pytest.mark.parametrize("write", [prose, quoted])
@pytest.mark.parametrize("size", [100, 333, 1500])
@pytest.mark.parametrize(
    "secret", ["Z *Z Z* " * 400, "Z" * 3000, "Z\n" * 1000, f"`{'Z ' * 1500}`", "```\n" + "Z    Z\n" * 400 + "```"]
)
def test_a_spoiler_that_is_cut_stays_covered_on_every_page(write, size, secret):
    pages = ["\n".join(page) for page in paged([write(f"Seen ||{secret}|| seen")], size)]
    assert len(pages) > 1 and all(len(page) < size for page in pages)
    assert "".join(pages).count("Z") == secret.count("Z")
    assert not any("Z" in uncovered(page) for page in pages)
    assert "seen" in uncovered(pages[-1])


@pytest.mark.parametrize("write", [prose, quoted])
def test_a_block_of_code_that_is_cut_is_a_block_on_every_page(write):
    rows = [f"Item {number:<6}*{number}*" for number in range(200)]
    pages = paged([write("```\n" + "\n".join(rows) + "\n```")], 1000)
    blocks = [token for page in pages for token in MarkdownIt().parse("\n".join(page)) if token.type == "fence"]
    assert len(blocks) == len(pages) > 1
    assert "".join(block.content for block in blocks).splitlines() == rows


def test_a_gist_ends_with_a_sentence_or_a_mark_and_uncovers_nothing():
    assert (
        gist("*The rain has stopped at last.*\nIt is cold, and getting colder.", 40)
        == "*The rain has stopped at last.*"
    )
    assert gist("The killer is ||the butler, of course||", 21) == "The killer is ||the bu||…"
