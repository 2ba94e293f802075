"""The panels that everything leads back to. `bot.table` has their handlers."""

from bot.interactions.actions import Action
from bot.interactions.call import TableCall
from bot.ui import Step

FOR_YOU: Action[TableCall, []] = Action("you")
GM_PANEL: Action[TableCall, []] = Action("gm")
JOINING: Action[TableCall, []] = Action("join")
CATCH_UP: Action[TableCall, []] = Action("catch-up")
GAME_FILE: Action[TableCall, []] = Action("game-file")
LEAVE: Action[TableCall, []] = Action("leave")
HELP: Action[TableCall, []] = Action("help")
HOST_PANEL: Action[TableCall, []] = Action("host")
ADVENTURES: Action[TableCall, []] = Action("adventures")
PREPARE: Action[TableCall, []] = Action("prepare")

BACK = Step("Back", FOR_YOU.route())
BACK_TO_GM = Step("Back", GM_PANEL.route())
FOR_YOU_STEP = Step("For you", FOR_YOU.route())
CATCH_UP_STEP = Step("Catch up", CATCH_UP.route())
GM_STEP = Step("GM", GM_PANEL.route())
JOIN_STEP = Step("Join", JOINING.route(), "success")
HELP_STEP = Step("Help", HELP.route())
HOST_STEP = Step("Host", HOST_PANEL.route())
ADVENTURES_STEP = Step("Play an adventure", ADVENTURES.route(), "success")
PREPARE_STEP = Step("Prepare scenes…", PREPARE.route(), about="Write scenes, tests and ways on, with no file")
