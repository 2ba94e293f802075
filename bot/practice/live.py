"""Makes SimCord, a test harness with a stopped clock and a debugger's page, fit for people to play on.

Every use of its private names is in this file, and is why its version is pinned.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import discord
import simcord
from aiohttp import web
from simcord import _dpy_internals
from simcord.preview import Preview, _markdown
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.practice import typed
from rules.core.words.refusals import Refusal

APPLICATION = 1 << 50
"""A database is refused to any application but the one that first ran on it."""
BEAT = 0.5
SLOWEST_ANSWER = 120
"""Seconds. SimCord would give up after 5 and close the table, and a large fight's forecast can take longer."""

_STYLE = """
.preview-brand, .toolbar-button, .session-menu, .messages-sidebar, .channel-header { display: none !important; }
#toolbar { height: auto; min-height: 48px; padding-inline: 16px; }
#toolbar h1 { flex: 1; margin: 0; font-size: 16px; white-space: nowrap; }
#action-status:not(.trouble) { display: none; }
.channel-message:last-child { padding-bottom: 12px; }
.message-system-details, .message-context-actions { display: none; }
.channel-composer { grid-template-columns: minmax(0, 1fr); }
.embed-main-with-thumbnail { grid-template-columns: minmax(0, 1fr) auto; }
@container preview (max-width: 480px) {
  img.embed-thumbnail { width: 56px; }
  .attachment-preview, .attachment-action.attachment-preview-toggle { display: none; }
}
.modal-field .preview-select:not(:has([aria-invalid="true"])) .select-guidance { display: none; }
.command-option-input { box-sizing: content-box; min-height: 20px; }
#mistake { margin: 8px 4px 0; color: #ffb3b3; font-size: 14px; overflow-wrap: anywhere; }
#mistake:empty { display: none; }
#channel-timeline .command-mention { margin: 0; cursor: pointer; }
"""

_SCRIPT = """
const mistake = document.getElementById("mistake");
ui.composer.removeAttribute("maxlength");  // It would cut a paste short. What is too long is refused when it is sent.
ui.composerForm.addEventListener("input", () => { mistake.textContent = ""; });
ui.viewer.addEventListener("input", () => sessionStorage.setItem("seat", ui.viewer.value));
ui.timeline.addEventListener("click", ({ target }) => {
  if (!target.matches(".command-mention")) return;
  commandPicker.exit();
  ui.composer.value = target.textContent;
  ui.composer.dispatchEvent(new Event("input", { bubbles: true }));
  ui.composer.focus();
});
"""

_INSERTS = {
    "/": {
        "<title>": "Diceless practice table · ",
        'aria-label="SimCord preview" data-workbench>': "<h1>Practice table</h1>",
        '<form id="channel-composer" class="channel-composer" hidden>': '<p id="mistake" role="alert"></p>',
    },
    "/app.js": {
        # A reload keeps the seat.
        'await request("/api/pages", "POST", {': 'viewer_id: sessionStorage.getItem("seat")',
        "rememberReceipt: (receipt, kind) => {": 'mistake.textContent = receipt.mistake ?? "";',
        # The status line shows only when the table cannot be reached.
        "function updateActionStatus() {": """
            const lost = state.closed || ["error", "uncertain"].includes(state.transport.state);
            ui.action.classList.toggle("trouble", lost);""",
    },
    "/commands.js": {
        # Each letter makes the best match the active one.
        'input.addEventListener("input", () => {': "activeKey = null;",
        # Enter does as Send does: it sends a command that is whole, and opens the fields of one that is not.
        """return false;\n    if (mode === "browsing") {""": 'if (event.key === "Enter") return false;',
        'form.addEventListener("submit", (event) => {': """
            const active = matches.find((each) => each.key === activeKey);
            const whole = active?.invocation === query?.trim() && !active?.options.some((each) => each.required);
            if (active && !whole) {
              event.preventDefault();
              event.stopImmediatePropagation();
              return select(active);
            }
            closeBrowse();""",
        # After a command's name is picked, its options can still be typed.
        "    if (!draft) return false;": """
            const bare = event.target.matches(".command-chip") && !optionsFor().some(valueExists);
            if (bare && event.key.length === 1) {
              exitCommand();
              input.value += " ";
              return false;
            }""",
        # An empty field has suggestions too.
        'const current = String(field.value || "");': "if (!current) queryAutocomplete(option, current);",
        # Once nothing more is required, Enter sends, where it would pick another option or the same value for ever.
        "if (listItems.length) suggestionListbox.setActive(0, { scroll: false });": """
            if (optional) suggestionListbox.setActive(-1);""",
        "renderCompose({ focus: Boolean(next) });": """
            if (!next) {
              clearPopup();
              queryElement(commandRow, ".command-chip").focus();
            }""",
    },
    "/timeline.js": {
        # Opening a menu draws every message again. Each keeps its height until its pictures load, so nothing jumps.
        "record.pendingMedia = [];": """
            const { element, pendingMedia: pictures } = record;
            element.style.minHeight = `${element.getBoundingClientRect().height}px`;
            queueMicrotask(async () => {
              await Promise.allSettled(pictures);
              if (record.pendingMedia === pictures) element.style.minHeight = "";
            });""",
    },
    "/select-drafts.js": {
        # A menu forgets a pick once it is sent, and so takes the same one again.
        "const changed = ": "!dropdown.multi || ",
        'changed) dispatch("select", { control_key: key, values });': "state.drafts.delete(key);",
    },
    "/presentation.js": {
        # Times are the reader's own.
        "timezone: ": "Intl.DateTimeFormat().resolvedOptions().timeZone || ",
        # Only the first font is waited for. The others, many megabytes, load when a character needs them.
        "let requiredFontsPromise;": "FONT_REQUIREMENTS.length = 1;",
    },
    # "In 40 seconds" is counted from now, and counts down.
    "/text.js": {
        "const basis = new Date(": "Date.now() || ",
        'const time = node("time", "discord-timestamp", rendered);': """
            if (style === "R") setTimeout(() => {
              if (!time.isConnected) return;
              const later = document.createDocumentFragment();
              renderTimestamp(later, token, options);
              time.replaceWith(later);
            }, 1000);""",
    },
}
"""For each of the page's files: text that occurs in it once, and what is put in after that."""

_APPENDED = {"/preview.css": _STYLE, "/app.js": _SCRIPT}

_END_OF_BLOCK = re.compile(r"(?s:```.*?```)|^(?P<line>(?:[->]|\d+\.) .*\n)(?![->] |\d+\. | )", re.MULTILINE)

_expand_quotes = _markdown._discord_multiline_quotes
_static = PreviewServer._static
_publish = Preview._publish
_is_intentional = _dpy_internals.is_intentional_wait_wakeup


async def _static_with_changes(server: PreviewServer, request: web.Request) -> web.Response:
    response: web.Response = await _static(server, request)
    if request.path not in _INSERTS | _APPENDED:
        return response
    text = response.text or ""
    for place, insert in _INSERTS.get(request.path, {}).items():
        before, after = text.split(place)
        text = before + place + insert + after
    response.text = text + _APPENDED.get(request.path, "")
    return response


def _end_blocks(text: str) -> str:
    """End each list or quote at its last marked line, as Discord does. CommonMark would take in the lines below."""
    return _END_OF_BLOCK.sub(lambda found: f"{found[0]}\n" if found["line"] else found[0], _expand_quotes(text))


def is_intentional_or_sleep(client: discord.Client, callback: Any, *details: Any) -> bool:
    """Whether SimCord need not wait for a timer. Sleeps count, or a click would wait for any that ends within 5 s."""
    is_sleep = getattr(callback, "__name__", "") == "_set_result_unless_cancelled"
    return is_sleep or _is_intentional(client, callback, *details)


def _publish_at_the_end(preview: Preview, page: _Page, *, reason: Any = "action") -> None:
    """Publish a page at its newest message. Otherwise it stays where it opened, and answers arrive out of sight."""
    if reason in ("initial", "action", "refresh"):
        page.target_id = max((message.id for message in preview.channel.history(viewer=page.viewer)), default=None)
        page.window_end_id = None
    _publish(preview, page, reason=reason)


@asynccontextmanager
async def simulate(bot: discord.Client) -> AsyncIterator[simcord.Env]:
    """Run the bot on a simulated Discord whose clock starts now, and close it afterwards."""
    simulation = simcord.run(bot, check_errors=False, settle_timeout=SLOWEST_ANSWER)
    simulation._env.backend.clock._epoch = datetime.now(UTC)
    simulation._env.backend.bot_user.name = "Diceless"
    simulation._env.backend.application_id = APPLICATION
    try:
        with (
            patch.object(_dpy_internals, "is_intentional_wait_wakeup", is_intentional_or_sleep),
            patch.object(Preview, "_publish", _publish_at_the_end),
            patch.object(PreviewServer, "_static", _static_with_changes),
            patch.object(_markdown, "_discord_multiline_quotes", _end_blocks),
            patch.dict(_markdown._FIELD_POLICIES["embed_description"], commands=True, mentions=True),
        ):
            async with simulation as env:
                yield env
    finally:
        await bot.close()


def create_user(env: simcord.Env, name: str, id: int) -> simcord.UserHandle:
    """Create a user with a fixed id. SimCord would make one from the time, and so a different person at each start."""
    with patch.object(env.backend, "snowflake", return_value=id):
        return env.create_user(name)


def create_channel(env: simcord.Env, guild: simcord.GuildHandle, name: str, id: int) -> simcord.ChannelHandle:
    """Create a channel with a fixed id, by which a game that was kept finds it again."""
    with patch.object(env.backend, "snowflake", return_value=id):
        return guild.create_text_channel(name)


def _as_command(preview: Preview, page: _Page, text: str) -> dict[str, Any]:
    """What the page would have sent, had the command been put together in its picker."""
    entries = page.command_catalog["entries"]
    commands = [typed.Command.model_validate(entry) for entry in entries]
    command, options = typed.read(text, commands, {seat.name: seat.id for seat in preview.viewers})
    entry = entries[commands.index(command)]
    return {
        "kind": "run_command",
        "command_id": entry["commandId"],
        "path": entry["path"],
        "schema_fingerprint": entry["schemaFingerprint"],
        "options": options,
    }


def _as_meant(preview: Preview, page: _Page, message: Mapping[str, Any]) -> Mapping[str, Any]:
    """A message from the composer, or the command that it spells out."""
    text = message["content"]
    if typed.is_command(text):
        return {**message, **_as_command(preview, page, text), "target_id": None}
    typed.check_message(text)
    return message


def _message_named(env: simcord.Env, path: str) -> str:
    """The end of a request's path, which is a message's id if the request changes one."""
    parts = path.split("/")
    if parts[-1] == "@original":
        return str(env.backend.interaction_by_token(parts[3]).message_id)
    return parts[-1]


async def keep_time(env: simcord.Env, preview: Preview, on_a_beat: Callable[[], Awaitable[None]]) -> None:
    """Until the preview is closed, take what its pages send, let the bot's timers fire, and show what they post."""
    turn = asyncio.Lock()  # SimCord refuses operations that overlap.
    act = preview._action
    touched: list[str] = []

    async def act_in_turn(context: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            page = preview._get_page(context)
            seen = len(env.http_requests)
            if body.get("kind") == "send_message":
                try:
                    body = _as_meant(preview, page, body)
                except Refusal as mistake:
                    ids = {"request_id": body["request_id"], "sequence": body["sequence"]}
                    return {**preview._reject(page, "validation-failed", **ids), "mistake": str(mistake)}
            # A page that is one refresh behind may still act, unless its target was among what changed.
            if str(body.get("target_id")) not in touched:
                body = {**body, "published_revision": page.revision}
            receipt = await act(context, body)
            if len(env.http_requests) > seen:
                for other in preview._pages.keys() - {page.id, "python"}:  # The same table in other tabs.
                    if tab := preview._pages.get(other):
                        preview._publish(tab, reason="refresh")
            return receipt

    with patch.object(preview, "_action", act_in_turn):
        while True:
            await asyncio.sleep(BEAT)
            async with turn:
                if preview._closed:
                    return
                seen = len(env.http_requests)
                await on_a_beat()
                await env.advance_time(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
                # Refreshing on every beat would break open forms.
                if requests := env.http_requests[seen:]:
                    touched[:] = [_message_named(env, request.path) for request in requests]
                    await preview.refresh()
