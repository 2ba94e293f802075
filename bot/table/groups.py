"""The groups of commands that more than one cog adds to."""

from bot.interactions.slash import Group

GAME_GROUP = Group("game", "Open, run and close the game in this channel")
CHARACTER_GROUP = Group("character", "Make, see and change your character")
GM_GROUP = Group("gm", "The GM's commands")
SESSION_GROUP = Group("session", "Start, end and recap a session")
SCENE_GROUP = Group("scene", "Start, play and end a scene")
