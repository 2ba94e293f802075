"""What the bot teaches of the Delta-System."""

from bot.delta.learning import tutorial
from bot.delta.learning.tables import tables
from bot.games.tutorials import Lessons

LESSONS = Lessons(
    package=__name__,
    credit="After the Delta-System, by Kobayashi Satoshi.",
    tables=tables,
    plot=tutorial.plot,
    standing=tutorial.standing,
)
