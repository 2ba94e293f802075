"""What can happen at either game's table."""

from bot.wording.facts import Facts, Phrase

SYSTEMS = {"escalation": "Escalation", "delta": "Delta-System"}


def _began(f: Facts) -> str:
    if f.imported:
        return f"📖 {f['seat']} brings **{f['title']}** here from a file. Everyone keeps their seat."
    return f"📖 **{f['title']}** begins, run by {f['seat']}. Press **Join** to play."


def _manager(f: Facts) -> str:
    return f.some("by_manager", ", by a server manager's decision") + "."


def _added(f: Facts) -> str:
    if f.hidden:
        return f"{f['names']} {f.verb('waits', 'wait')} unseen. Players know nothing until it acts or is revealed."
    return f"{f['names']} {f.verb('enters', 'enter')} the story."


def undone(f: Facts) -> str:
    return f"↩️ {f['seat']} takes back the last move{':' if f.events else '.'}"


PHRASES: dict[str, Phrase] = {
    "began": _began,
    "ended": "📕 **{title}** has ended. It is kept as it stands, and the GM can resume it.",
    "resumed": "📖 **{title}** is taken up again.",
    "session_started": "▶️ **Session {number}** begins.",
    "session_ended": "⏹️ **Session {number}** is over.",
    "setting": "⚙️ The setting **{name}** is now **{value}**.",
    "gm_added": lambda f: f"{f['seat']} is now a GM{_manager(f)}",
    "gm_removed": "{seat} is no longer a GM.",
    "gm_transferred": lambda f: f"{f['seat']} takes over as GM{_manager(f)}",
    "joined": "👋 {who} joins the story, played by {seat}.",
    "left": "{seat} leaves the table. Their characters are kept.",
    "unseated": "{seat} is removed from the table. Their characters are kept.",
    "returned": lambda f: f"👋 {f['seat']} is back{f.some('names', ', with {}')}.",
    "switched": "{seat} now plays {who}.",
    "renamed": "{before} is now called {who}.",
    "edited": "✏️ The sheet of {who} has changed.",
    "removed": lambda f: f"{f['names']} {f.verb('leaves', 'leave')} the story.",
    "npcs_added": _added,
    "appeared": "❗ {who} appears!",
    "noted": lambda f: f"📝 {f['who']}: {f['text']}" if f.text else f"📝 The note on {f['who']} is cleared.",
    "note_passed": "✉️ The GM passes a note to {names}. It waits behind **For you**.",
    "told": "✉️ The GM, to {who} alone: {text}",
    "acted_for": "🎭 {seat} acts for {who}.",
    "offered": "📄 {seat} asks the GM to accept a character that breaks the creation rules: {reasons}",
    "accepted": "{seat} accepts the character as it is.",
    "exported": "📦 {seat} exports the whole game. The file shows what is behind every screen.",
    "erased": "🧹 Someone had their data erased from this game. Undo cannot reach back past this point.",
    "rewound": "↩️ The undo also took back your own private moves since then. Check your attention, bid or plan.",
}
