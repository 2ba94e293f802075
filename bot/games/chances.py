"""The results that one person could still change."""

from bot.games.presenter import SecondChance
from bot.games.views import TableViews
from rules.campaign.views import results_view, table_view


def own_chances(views: TableViews) -> list[SecondChance]:
    """None while the story's own card waits for them, since it offers any second chance itself."""
    table = views.get(table_view)
    if any(card.of_the_story for card in table.yours):
        return []
    chances = (chance for card in views.get(results_view) for chance in views.presenter.second_chances(views, card))
    return [chance for chance in chances if chance.owner in table.answers_for]
