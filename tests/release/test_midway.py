"""Games that a release stored in the middle of a test and of a fight play on, on SQLite and on PostgreSQL.

Each release's own bot made its `midway` files, as `test_waiting.py` describes. The results here are those that it gave.

- Delta, in #table: Wren (Ann) has sealed 4 AP with Locks in a contest, and Maren (Bob) has yet to bid.
- Escalation, in #annex: Brannoch (Ann) has rolled once, and Sable (Bob) is called on.
- Delta, in #yard: in round 2 of a fight, Wren and a Guard have sealed their attacks, and Maren has not.
"""

import pytest

from tests.bot.play.screens import says
from tests.release.saved import reopen

GUARDS_HP = {"format1": 5, "v1.1": 12}
"""After round 2. The two releases spread his attention differently."""


@pytest.mark.parametrize("release", GUARDS_HP)
async def test_a_contest_a_call_and_a_round_end_as_they_would_have(table, database_url, release):
    annex, yard = table.guild.create_text_channel("annex"), table.guild.create_text_channel("yard")
    table.database_url = database_url
    await reopen(table, "midway", release=release)

    says(await table.cat.do("log"), "Open the vault", "Wren", 10, 11, "Maren", 7, 11)
    await table.bob.do("bid", ap=3, skill="Fire")
    says(table.cat.screen(), "Wren", "beats", "Maren", "Locks 6 + 4 AP = 10", "Fire 4 + 3 AP = 7")

    await table.bob.at(annex).do("roll", stat="DEX", points=1)
    says(table.cat.at(annex).screen(), "Sable", "Succeed", "2 + DEX 3 + 1 Hero Point = 6")

    await table.bob.at(yard).do("plan", target="Guard")
    says(table.cat.at(yard).screen(), "Round 2", "Wren hits Guard", "Maren hits Guard", "Guard misses Maren", "Round 3")
    says(await table.gm.at(yard).do("game status"), f"Guard · {GUARDS_HP[release]}/20 HP")

    await table.gm.at(yard).do("undo")
    says(await table.gm.at(yard).do("game status"), "Round 2")
