from types import SimpleNamespace

import discord
import pytest

from bot.table.inputs.attachments import stem


@pytest.mark.parametrize(
    ("filename", "title", "name"),
    [
        ("Wren.txt", None, "Wren"),
        ("Zoe.txt", "Zoë", "Zoë"),
        ("3f9a.txt", "竜.txt", "竜"),
        ("Dr._Zoe.md", "Dr. Zoë", "Dr. Zoë"),
    ],
)
def test_a_files_name_is_the_one_that_it_was_sent_with(filename, title, name):
    data = {"id": 1, "size": 1, "url": "", "proxy_url": "", "filename": filename, "title": title}
    assert stem(discord.Attachment(data=data, state=SimpleNamespace(http=None))) == name
