"""Plays on SimCord's channel preview as a person would, through Chromium.

Playwright's sync API cannot share a thread with an event loop: serve the preview from another process or thread.
"""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 844}


@contextmanager
def open_table(url, *, phone=False, scale=1):
    """Open the preview at `url` in a new browser. `scale` is the pixel density of screenshots."""
    if CHROMIUM is None:
        raise RuntimeError("Chromium is not on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser:
        page = browser.new_page(viewport=PHONE if phone else DESKTOP, device_scale_factor=scale)
        page.goto(url)
        page.wait_for_function("() => window.simcordPreview?.ready")
        page.set_default_timeout(10_000)
        yield Table(page)


class Table:
    """Each action returns once the bot has answered and the page shows it."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list .channel-message")

    def seat(self, name):
        picker = self.page.locator("#viewer-picker")
        viewer = picker.locator("option").filter(has_text=_exactly(name)).get_attribute("value")
        if picker.input_value() != viewer:
            self._act("viewer", lambda: picker.select_option(viewer))

    def slash(self, invocation, /, **options):
        """Run a command. Name a choice or a user as the picker does; any other value is typed."""
        self._compose(invocation, options)
        self._act("run_command", self.page.locator("#send-message").click)

    def suggestions(self, invocation, option, typed="", /, **options):
        """What autocomplete offers for `option`, without running the command."""
        self._compose(invocation, options)
        field = self._field(option)
        field.fill(typed)
        # Filling an empty field with nothing raises no event.
        self._act("autocomplete_command", lambda: field.dispatch_event("input"))
        labels = self.page.locator(".command-suggestion-label").all_inner_texts()
        self._leave_command()
        return labels

    def click(self, label):
        """Press the button with this label on the newest message that has one."""
        buttons = self.messages.locator("button.component-button")
        button = buttons.filter(has=self.page.locator(".button-label", has_text=_exactly(label))).last
        self._act("click", button.click)

    def choose(self, *labels, menu=None):
        """Choose options in the newest select that offers the first. `menu` narrows it by the text that it shows.

        The page sends nothing if they are the ones already chosen, and this then times out.
        """
        selects = self.messages.locator(".preview-select", has_text=menu).filter(has=self._option_label(labels[0]))
        self._act("select", lambda: self._pick(selects.last, labels))

    def fill_form(self, values):
        """Fill in the open form by its labels and submit it. A select takes an option's label, or a list of them."""
        for label, value in values.items():
            caption = self.page.get_by_text(re.compile(rf"^\s*{re.escape(label)}\s*\*?\s*$"))
            field = self.page.locator(".modal-field").filter(has=caption)
            field.wait_for()
            if field.locator(".preview-select").count():
                self._pick(field.locator(".preview-select"), [value] if isinstance(value, str) else value)
            else:
                field.locator(".modal-input").fill(str(value))
        self._act("modal_submit", self.page.locator(".modal-actions").get_by_role("button", name="Submit").click)

    def cancel_form(self):
        self.page.locator(".modal-actions").get_by_role("button", name="Cancel").click()

    def text(self):
        """The messages that this seat can see, oldest first."""
        return "\n\n".join(self.messages.all_inner_texts())

    def wait_for(self, text, within=10.0):
        """Wait for words that no action of this page brings, such as a timer's."""
        self.messages.filter(has_text=text).last.wait_for(timeout=within * 1000)

    def screenshot(self, path):
        """Save the end of the conversation, or the open form, without SimCord's toolbar and sidebar."""
        self.page.locator("#channel-timeline").evaluate("timeline => { timeline.scrollTop = timeline.scrollHeight }")
        # A message under the pointer or holding the focus is highlighted.
        self.page.evaluate("() => document.activeElement.blur()")
        self.page.mouse.move(0, 0)
        self._wait_ready()
        self.page.locator("#preview-app").screenshot(path=path)

    def _compose(self, invocation, options):
        self._leave_command()
        self.page.locator("#channel-composer-input").fill(f"/{invocation}")
        self.page.locator(".command-entry strong", has_text=_exactly(f"/{invocation}")).click()
        draft = self.page.evaluate("() => window.simcordPreview.commandPicker.draft")
        types = {option["name"]: option["type"] for option in draft["options"]}
        for name, value in options.items():
            if name not in types:
                raise LookupError(f"/{invocation} has no option {name!r}, only {list(types)}")
            self._enter(self._field(name), types[name], str(value))

    def _field(self, name):
        field = self.page.locator(f'.command-option-input[data-option="{name}"]')
        if not field.count():
            self.page.locator(".command-ghost").click()
            self._suggestion(name).click()
        return field

    def _enter(self, field, kind, text):
        if field.get_attribute("role") != "combobox":
            field.fill(text)
        elif kind == "user":
            self._act("browse_candidates", lambda: field.fill(text))
            self._suggestion(text).click()
        else:
            field.fill(text)
            self.page.wait_for_function("() => window.simcordPreview.commandPicker.autocomplete.state !== 'loading'")
            self._wait_ready()
            # Autocomplete only suggests: what it does not offer is sent as typed.
            if self._suggestion(text).count():
                self._suggestion(text).click()

    def _leave_command(self):
        close = self.page.locator(".command-context-close")
        if close.is_visible():
            close.click()

    def _suggestion(self, label):
        return self.page.locator(".command-suggestion-label", has_text=_exactly(label)).first

    def _option_label(self, label):
        return self.page.locator(".option-label, .entity-name", has_text=_exactly(label))

    def _pick(self, select, labels):
        select.locator(".select-trigger").click()
        options = select.locator(".select-option")
        several = select.get_attribute("data-maximum") != "1"
        if several:
            chosen = select.locator(".select-option.is-selected")
            for _ in range(chosen.count()):
                chosen.first.click()
        for label in labels:
            options.filter(has=self._option_label(label)).click()
        if several:
            select.locator(".select-apply").click()

    def _act(self, kind, gesture):
        """Make the gesture, wait for the action that it sends, and fail if that is turned down or goes unanswered."""
        receipt = self._send(kind, gesture)
        if any(problem["code"] == "stale-revision" for problem in receipt["diagnostics"]):
            # A timer's refresh came just before the gesture. A person would see the page change and try again.
            self.page.wait_for_function(
                "seen => window.simcordPreview.publishedRevision >= seen", arg=receipt["revision"]
            )
            receipt = self._send(kind, gesture)
        if receipt["rejected"] or receipt["settlement"] != "settled":
            raise AssertionError(f"The preview did not complete {kind}: {receipt}")
        if receipt["acknowledgement"] == "unacknowledged":
            raise AssertionError(f"The bot did not answer {kind}: {receipt}")
        self._wait_ready()

    def _send(self, kind, gesture):
        def is_it(response):
            return response.request.method == "POST" and f'"kind":"{kind}"' in (response.request.post_data or "")

        self._wait_ready()
        with self.page.expect_response(is_it) as answer:
            gesture()
        if not answer.value.ok:
            raise AssertionError(f"The preview refused {kind}: {answer.value.text()}")
        return answer.value.json()

    def _wait_ready(self):
        self.page.wait_for_function("() => window.simcordPreview.ready")


def _exactly(text):
    # Playwright hands the pattern to JavaScript, inside a selector where a bare slash would end it.
    return re.compile(rf"^\s*{re.escape(text)}\s*$".replace("/", r"\/"))
