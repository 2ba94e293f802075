"""An upload gets the quick checks of `diceless pack check`."""

import pytest

from tests.rules.packs.samples import BELFRY, VAULT

CIRCLE = VAULT.replace("[[scene.way]]", '[[scene.deed]]\nname = "Pace"\noutcome.then = "Pace"\n[[scene.way]]', 1)
LOCKED = VAULT.replace('items = "The diamond"', 'visited = "Rich"')


def toml(text):
    return "prep.toml", text.encode()


async def test_a_circle_keeps_an_adventure_out_and_is_only_advice_to_a_gm(table):
    refusal = await table.gm.do("adventure start", file=toml(CIRCLE))
    assert "goes round in a circle" in refusal and "is ready" not in refusal
    await table.start("escalation")
    assert "goes round in a circle" in await table.gm.do("pack load", file=toml(CIRCLE))
    assert "The Vault" in await table.ann.do("pack show")


@pytest.mark.real_workers
async def test_an_adventure_whose_ending_is_out_of_reach_starts_and_only_its_host_is_told(table):
    answer = await table.gm.do("adventure start", file=toml(LOCKED))
    assert "is ready" in answer and "leads to this ending" in answer.split("||")[-2]
    assert "The Vault" in table.ann.screen() and "leads to this ending" not in table.ann.screen()


async def test_advice_comes_beside_the_packs_panel_and_as_a_file_if_there_is_much(table):
    await table.start("delta")
    assert "may not play" not in await table.gm.do("pack load", file=toml(BELFRY))
    await table.gm.do("pack remove")
    await table.gm.press("Confirm")
    await table.gm.press("Load a file…")
    answer = await table.gm.fill(file=[toml(BELFRY.replace('skills = "Searching"', 'skills = "Forensics"'))])
    assert "may not play" in answer and "Forensics" in answer
    assert "📦 The Belfry" in table.gm.screen()
    attics = "".join(f'[[scene]]\nname = "Attic {number}"\nending = "bad"\n' for number in range(6))
    await table.gm.do("pack load", file=toml(BELFRY + attics))
    await table.gm.press("Confirm")
    [file] = table.gm.last.followups[0].attachments
    assert table.contents(file).decode().count("leads to this ending") == 6
