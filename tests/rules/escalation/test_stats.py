import pytest

from rules.core.words.refusals import Refusal
from rules.escalation.stats import STANDARD_STATS, read_stat_names, read_stats, read_typed, write_stats


@pytest.mark.parametrize(
    "typed",
    [
        "STR +2, DEX 1, CHA -1",
        "str+2 dex+1 cha-1",
        "Strength: 2; Dexterity = 1; Charisma (−1).",
        "ＳＴＲ　＋２、ＤＥＸ　１、ＣＨＡ　－１。",
        "\ufeffSTR\t2\r\n\r\nDEX\t1\r\nCHA\t–1\r\n",
        "• STR 2\n◦ DEX 1\n* CHA -1",
        "- STR 2\n- DEX 1\n- CHA -1",
        "1. STR +2\n2. DEX +1\n3) CHA -1",
        "+2 STR, +1 DEX, -1 CHA",
        "+2 STR +1 DEX -1 CHA",
        "- +2 STR\n- +1 DEX\n- -1 CHA",
        "STR + 2 / DEX + 1 | CHA: - 1",
        "STR - 2, DEX - +1, CHA - -1",
        "**STR** +2, **DEX:** 1, `CHA -1`",
        "Stats: STR +2 · DEX +1 and CHA −1",
        "## Stats\n- [x] 💪 STR +2\n- [ ] *DEX* +1\n> CHA -1",
        "Stat,Value\nSTR,2\nDEX,1\nCHA,-1",
        "STR;2\nDEX;1\nCHA;-1",
        "STR, 2, DEX, 1, CHA, -1",
        "STR\tDEX\tCHA\n2\t1\t-1",
        "| STR | DEX | CHA |\n|-|-|-|\n| +2 | +1 | -1 |",
        "Ada\nSTR +2\nDEX +1\nCHA -1",
        "```\nSTR\xa02\nDEX 1\nCHA -1\n```",
    ],
)
def test_stats_are_read_as_people_type_them(typed):
    assert read_stats(typed, STANDARD_STATS) == {"STR": 2, "DEX": 1, "CHA": -1}


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("STR 4", "from -1 to"),
        ("STR -2", "from -1 to"),
        ("STR 1.5", "whole number"),
        ("STR", "whole number"),
        ("2, 1, 0", "whole number"),
        ("CHA - 1", "could mean"),
        ("CHA – 1", "could mean"),
        ("- 1 CHA", "could mean"),
        ("CHA,1-", "sign after"),
        ("Stat,Value\nDEX,1\nSTR,n/a", "whole number"),
        ("C 1", "CON, CHA"),
        ("STR 1, str 2", "given twice"),
        ("Luck 1, STR 9", "(?s)not a stat here.*STR is"),
        ("STR 1 " * 200, "1,000 characters"),
    ],
)
def test_mistakes_and_ambiguities_are_named(typed, answer):
    with pytest.raises(Refusal, match=answer):
        read_stats(typed, STANDARD_STATS)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Grit Wits Charm\n", ["Grit", "Wits", "Charm"]),
        ("Hand-to-hand, Book learning, hand-to-hand.", ["hand-to-hand", "Book learning"]),
        ("- Grit\r\n- Wits\r\n", ["Grit", "Wits"]),
        ("筋力、パワー", ["筋力", "パワー"]),
        ("शक्ति | बुद्धि", ["शक्ति", "बुद्धि"]),
    ],
)
def test_a_tables_own_stats_can_be_written_and_read_back(typed, names):
    assert read_stat_names(typed) == names
    stats = dict(zip(names, [-1, 3, 0], strict=False))
    assert read_stats(write_stats(stats), names) == stats


@pytest.mark.parametrize("typed", ["", "Grit 2, Wits 1", " ".join("abcdefghijklm"), "x" * 21])
def test_a_bad_list_of_stats_is_refused(typed):
    with pytest.raises(Refusal, match="stat"):
        read_stat_names(typed)


@pytest.mark.parametrize(
    ("typed", "doubtful"),
    [
        ("STR,2\nCHA,(1)", True),
        ("STR\tCHA\n2\t(1)", True),
        ("|Stat|Value|\n|-|-|\n|STR|2|\n|CHA|(1)|", True),
        ("STR (2), CHA (1)", False),
    ],
)
def test_a_lone_bracketed_1_may_be_a_spreadsheets_minus(typed, doubtful):
    reading = read_typed(typed, ["STR", "CHA"])
    assert reading.stats == {"STR": 2, "CHA": 1}
    assert any("minus" in doubt for doubt in reading.doubts) == doubtful
