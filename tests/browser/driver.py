"""Plays at the practice table as a person would, through Chromium.

Playwright's sync API cannot share a thread with an event loop: serve the table from another process or thread.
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


REACHABLE = """element => {
    const box = element.getBoundingClientRect();
    const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return inside && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""
SCROLL_BY_HAND = """element => {
    const list = element.closest(".select-list, .command-popup-list, .modal-body, #channel-timeline");
    if (!list) return;
    const box = element.getBoundingClientRect(), view = list.getBoundingClientRect();
    if (box.top < view.top || box.bottom > view.bottom) list.scrollTop += box.top - view.top - view.height / 3;
}"""
"""Only up and down, and only what a finger can scroll. Playwright's own click also scrolls hidden overflow."""


@contextmanager
def open_browser():
    if CHROMIUM is None:
        raise RuntimeError("Chromium is not on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser:
        yield browser


@contextmanager
def open_table(browser, url, *, phone=False, scale=1):
    """`scale` is the pixel density of screenshots."""
    with browser.new_page(viewport=PHONE if phone else DESKTOP, device_scale_factor=scale) as page:
        page.set_default_timeout(20_000)
        page.goto(url)
        table = Table(page)
        table.wait_ready()
        yield table


class Table:
    """Each action returns once the bot has answered and the page shows it."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list .channel-message")
        self.composer = page.locator("#channel-composer-input")
        self.send_button = page.locator("#send-message")
        self.mistake = page.locator("#mistake")
        self._seats = page.locator("#viewer-picker")

    @property
    def seated(self):
        return self._seats.locator("option:checked").inner_text()

    def seat(self, name):
        assert self._seats.evaluate(REACHABLE)
        self._act(lambda: self._seats.select_option(label=name))

    def reload(self):
        self.page.reload()
        self.wait_ready()

    def tap(self, element):
        element.evaluate(SCROLL_BY_HAND)
        assert element.evaluate(REACHABLE), f"{element} is off the screen, or under something else"
        element.click()

    def type(self, text, *keys):
        """Type into the composer, in place of what is there, and then press these keys."""
        self.tap(self.composer)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)
        for key in keys:
            self.page.keyboard.press(key)

    def paste(self, text):
        self.tap(self.composer)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def enter(self):
        self._act(lambda: self.page.keyboard.press("Enter"))

    def send(self):
        self._act(lambda: self.tap(self.send_button))

    def run(self, command):
        self.paste(command)
        self.enter()

    def attach(self, path):
        """Give a file to the open command or form."""
        self.page.locator("input[type=file]").set_input_files(path)

    def click(self, label):
        """Press the button with this label on the newest message that has one."""
        buttons = self.messages.locator("button.component-button")
        button = buttons.filter(has=self.page.locator(".button-label", has_text=_exactly(label))).last
        self._act(lambda: self.tap(button))

    def choose(self, label):
        """Pick an option in the newest menu that offers it."""
        menu = self.messages.locator(".preview-select").filter(has=self._option_label(label)).last
        self._act(lambda: self._pick(menu, label))

    def fill_form(self, values):
        """Fill in the open form by its labels, and submit it."""
        for label, value in values.items():
            caption = self.page.get_by_text(re.compile(rf"^\s*{re.escape(label)}\s*\*?\s*$"))
            field = self.page.locator(".modal-field").filter(has=caption)
            field.wait_for()
            if field.locator(".preview-select").count():
                self._pick(field.locator(".preview-select"), value)
            else:
                self.tap(field.locator(".modal-input"))
                self.page.keyboard.press("ControlOrMeta+a")
                self.page.keyboard.type(value)
        self._act(lambda: self.tap(self.page.locator(".modal-actions").get_by_role("button", name="Submit")))

    def cancel_form(self):
        self.tap(self.page.locator(".modal-actions").get_by_role("button", name="Cancel"))

    def text(self):
        """The messages that this seat can see, oldest first."""
        return "\n\n".join(self.messages.all_inner_texts())

    def screenshot(self, path):
        """Save the conversation, or the open form, without the toolbar."""
        # A message under the pointer or holding the focus is highlighted.
        self.page.evaluate("() => document.activeElement.blur()")
        self.page.mouse.move(0, 0)
        self.wait_ready()
        self.page.locator("#preview-app").screenshot(path=path)

    def wait_ready(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def _option_label(self, label):
        return self.page.locator(".option-label, .entity-name", has_text=_exactly(label))

    def _pick(self, menu, label):
        self.tap(menu.locator(".select-trigger"))
        self.wait_ready()
        self.tap(menu.locator(".select-option").filter(has=self._option_label(label)))

    def _act(self, gesture):
        """Make the gesture, wait for the action that it sends, and fail if that is lost or goes unanswered."""
        self.wait_ready()
        with self.page.expect_response(_is_action) as answer:
            gesture()
        receipt = answer.value.json()
        assert not receipt["rejected"] or "mistake" in receipt, receipt
        assert receipt["acknowledgement"] != "unacknowledged", receipt
        self.wait_ready()


def _is_action(response):
    """Not one of the queries that the page makes by itself."""
    if not response.url.endswith("/api/action"):
        return False
    return not re.search(rb'"kind":"(configure|autocomplete|browse)_', response.request.post_data_buffer or b"")


def _exactly(text):
    # Playwright hands the pattern to JavaScript, inside a selector where a bare slash would end it.
    return re.compile(rf"^\s*{re.escape(text)}\s*$".replace("/", r"\/"))
