"""All that a person can use, and how much of it the monkeys have."""

from collections import Counter, defaultdict

from bot.app.commands import cogs_for
from bot.app.games import PRESENTERS
from bot.interactions import dispatch
from bot.interactions.actions import ACTIONS
from bot.interactions.exchange import Exchange
from bot.interactions.slash import commands_of
from bot.ui import Route

CURIOSITY = 20
"""How much likelier a command or an action is until it has worked. Each refusal takes some of that away."""
COGS = cogs_for(PRESENTERS)
READERS = [type(cog) for cog in COGS if "read_direct" in vars(type(cog))]


def action_of(route):
    return route.unpaged()[0].and_scene()[0].action


def everything():
    """The names of each kind. A command has a slash before it, and a form's handler a "!" after it."""
    commands = commands_of(COGS)
    return {
        "Slash commands": {f"/{each.name}" for each in commands if not each.slash.on_message},
        "Message commands": {f"/{each.name}" for each in commands if each.slash.on_message},
        "Buttons and menu options": {name for name in ACTIONS if not name.endswith("!")},
        "Forms": {name for name in ACTIONS if name.endswith("!")},
        "Readers of direct messages": {reader.__name__ for reader in READERS},
    }


class Experience:
    """What has been tried, and what has worked. One monkey hands it on to the next, who then tries other things."""

    def __init__(self):
        self.tried = Counter()
        self.worked = set()
        """Those whose handlers have run to the end, with no refusal and no question left open."""
        self.leads_to = defaultdict(set)
        """The actions that each has been seen to offer."""
        self._running = []

    def watch(self, monkeypatch):
        """Learn from the bot which handlers run. One press can run two, as Confirm does."""
        run, begin = dispatch._announcing_proxy, Exchange.begin

        async def watched_run(exchange, handler):
            self._running = []
            await run(exchange, handler)
            self.worked.update(self._running)

        def watched_begin(exchange, request, *more):
            self._note(action_of(Route.read(request.route)) if request.route else f"/{request.command}")
            begin(exchange, request, *more)

        monkeypatch.setattr(dispatch, "_announcing_proxy", watched_run)
        monkeypatch.setattr(Exchange, "begin", watched_begin)
        for reader in READERS:
            monkeypatch.setattr(reader, "read_direct", self._watched_reader(reader.__name__, reader.read_direct))

    def _watched_reader(self, name, read):
        async def watched_read(*args):
            taken = await read(*args)
            if taken:
                self._note(name)
            return taken

        return watched_read

    def _note(self, name):
        self.tried[name] += 1
        self._running.append(name)

    def note_offers(self, actions):
        """The last interaction was answered with these."""
        for name in self._running:
            self.leads_to[name].update(actions)

    def _novelty(self, name):
        return 0 if name in self.worked else CURIOSITY / (1 + self.tried[name])

    def appeal(self, name):
        """How new it is. A way to something new is half as good as the thing."""
        beyond = max(map(self._novelty, self.leads_to[name]), default=0)
        return max(self._novelty(name), beyond / 2)

    def report(self):
        lines = []
        for kind, names in everything().items():
            lines.append(f"{kind}: {len(names & self.worked)} of {len(names)} worked")
            if never := names - self.tried.keys():
                lines.append(f"  Never reached: {', '.join(sorted(never))}")
            if refused := (names & self.tried.keys()) - self.worked:
                lines.append(f"  Always refused: {', '.join(sorted(refused))}")
        return "\n".join(lines)
