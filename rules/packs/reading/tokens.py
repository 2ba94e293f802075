"""A pack's text in pieces: mending what a phone or a word processor did to it, and finding the line of each key.

tomli does the parsing, and keeps no positions. Each pattern here stops at the next quote, so a pass takes linear time.
"""

import re
from collections.abc import Iterator

import tomli

from rules.core.saved.parts import Place, is_a_section
from rules.core.words.text import plain

QUOTES = "\"'“”„«»‘’＂"

_HEADING = r"\[\[? *[A-Za-z][\w. -]*+\]\]?(?=[ \t]*+(?:#|$))"
STATEMENT_START = rf"[ \t]*+(?:{_HEADING}|[\w.-]++[ \t]*+=)"
_ENDS = r"(?=[ \t]*+(?:[,.=#\]}]|$))"
_DOUBLE = '["“”„]'
_INSIDE = rf'(?:[^"“”\\\n]|\\.|\n(?!{STATEMENT_START}))'

_KINDS = {
    "comment": r"#.*",
    "heading": rf"^[ \t]*+{_HEADING}",
    "text": (
        r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+(?<!= )"{3,5}'
        r"|'''(?:[^']|'(?!''))*+(?<!= )'{3,5}"
        rf'|"(?:[^"\\\n]|\\.)*+"{_ENDS}'
        rf"|'[^'\n]*+'{_ENDS}"
    ),
    "long_curly": rf"{_DOUBLE}{{3}}(?:(?!{_DOUBLE}{{3}})[\s\S])*+(?<!= ){_DOUBLE}{{3,4}}",
    "curly": (
        rf'["“”](?:{_INSIDE}|“{_INSIDE}*+”(?!{_ENDS}[ \t]*+,[ \t]*+[\w-]++[ \t]*+=))*+["“”]'
        r'|„[^"„“”\n]*+[“”]'
        r'|«[^"«»\n]*+»'
        r'|＂[^"＂\n]*+＂'
        rf"|‘[^\"‘\n]*?['’]{_ENDS}"
    ),
    "opener": r"[\[{]",
    "closer": r"[\]}]",
    "newline": r"\n",
    "bare": rf"(?![ \t])(?:[^\n#=,\[\]{{}}\\{QUOTES}]|\\.)++",
    "stray_quote": f"[{QUOTES}]",
    "other": r"[ \t]++|.",
}
TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()), re.MULTILINE)

_EQUALS = re.compile(r"[ \t]*+=")
_BARE_KEY = re.compile(r"[\w-]++(?: *+\. *+[\w-]++)*+", re.ASCII)
_LINE_END = re.compile("\r\n?|[\u2028\u2029\v\f]")
_FULL_WIDTH = str.maketrans("＝，．＃［］｛｝", "=,.#[]{}")
"""TOML's marks, as a Chinese or Japanese keyboard types them."""
_FENCED = re.compile(r"\A\s*+```\w*+$|^```\s*+\Z", re.MULTILINE)
_TAGGED = re.compile(r"(?P<key>.*)--(?P<line>\d{1,9})", re.DOTALL)


def _is_a_key(token: re.Match[str]) -> bool:
    return _EQUALS.match(token.string, token.end()) is not None


def _mended_heading(heading: str) -> str:
    """A heading whose sections are in lower case, with the two brackets that a section has."""
    keys = [key.strip() for key in heading.strip(" \t[]").split(".")]
    keys = [key.lower() if is_a_section(key.lower()) else key for key in keys]
    if is_a_section(keys[-1]):
        return f"[[{'.'.join(keys)}]]"
    return heading


def _mended_bare(token: re.Match[str]) -> str:
    written = token[0].rstrip()
    if _is_a_key(token) and not _BARE_KEY.fullmatch(written) and not re.search("[.:]", written):
        return f'"{written}"'
    if written.lower() in ("true", "false"):
        return written.lower()
    if re.fullmatch(r"\W?\d+", written):
        return plain(written)
    return token[0]


def _mended(token: re.Match[str], text: str) -> str:
    """A token as TOML. What is in quotes is taken from `text`, and so keeps its full-width marks."""
    written = text[token.start() : token.end()]
    match token.lastgroup:
        case "heading":
            return _mended_heading(token[0])
        case "text":
            return written
        case "long_curly":
            return f'"""{written[3:-3]}"""'
        case "curly" if "\n" in written:
            return f'"""{written[1:-1]}"""'
        case "curly":
            return f'"{written[1:-1]}"'
        case "bare":
            return _mended_bare(token)
    return token[0]


def mended(text: str) -> str:
    """Text as the TOML that it was meant to be, wherever that is beyond doubt. Each line keeps its number."""
    text = _FENCED.sub("", _LINE_END.sub("\n", text))
    return TOKEN.sub(lambda token: _mended(token, text), text.translate(_FULL_WIDTH))


def _tagged(text: str) -> Iterator[str]:
    """The text with its line's number after each key, and under each heading a key that is only the number."""
    line = 1
    for token in TOKEN.finditer(text):
        written = token[0]
        if token.lastgroup == "heading":
            yield f"{written}\n--{line} = 0"
        elif token.lastgroup == "bare" and _is_a_key(token):
            yield f"{written.rstrip()}--{line}"
        elif token.lastgroup == "text" and _is_a_key(token):
            yield f"{written[:-1]}--{line}{written[-1]}"
        else:
            yield written
        line += written.count("\n")


def _note_lines(value: object, place: Place, lines: dict[Place, int]) -> None:
    """Note the line of each tagged key within a value. Whatever has no key of its own begins with its first."""
    if isinstance(value, list):
        for index, each in enumerate(value):
            _note_lines(each, (*place, index), lines)
    elif isinstance(value, dict):
        for key, each in value.items():
            tagged = _TAGGED.fullmatch(key)
            inner = (*place, tagged["key"] if tagged else key)
            if tagged:
                for depth in range(1, len(inner) + 1):
                    lines.setdefault(inner[:depth], int(tagged["line"]))
            _note_lines(each, inner, lines)


def line_numbers(text: str) -> dict[Place, int]:
    """The line on which each table and key of some TOML begins. There are none if it cannot be parsed."""
    lines: dict[Place, int] = {}
    try:
        _note_lines(tomli.loads("".join(_tagged(text))), (), lines)
    except (ValueError, RecursionError):
        return {}
    return lines
