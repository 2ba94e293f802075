"""Parsing a pack as far as it can be, and saying in plain words what is wrong with each line that cannot."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import tomli

from rules.core.saved.parts import is_a_section
from rules.packs.reading import tokens
from rules.packs.reading.examples import as_in, shortened

DEEPEST = 10
"""Brackets within brackets. Past so many, the first was never closed, and the rest of the file need not be searched."""

_PAIR = re.compile(r"\s*+(?P<key>[\w.-]{1,80}+)[ \t]*+(?P<sign>[=:：]|(?=[\"\d\[{]))(?P<value>.*)", re.DOTALL)
_DECIMAL_COMMA = re.compile(r"\b([a-z_]{1,20}) ?= ?(\d),(\d{1,2})\b")
_STATEMENT_START = re.compile(tokens.STATEMENT_START, re.MULTILINE)


@dataclass
class Parsed:
    text: str
    """As TOML, with a stand-in on the same line for whatever could not be read."""
    data: dict[str, object] = field(default_factory=dict)
    mistakes: dict[int, str] = field(default_factory=dict)
    """By their lines."""
    unread: list[str] = field(default_factory=list)


def table_of(text: str) -> dict[str, object] | None:
    """What some text holds, if it is TOML."""
    try:
        return tomli.loads(text)
    except (ValueError, RecursionError):
        return None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def _next_statement(text: str, start: int) -> int:
    """Where to go on after a statement with no clear end: at the next that is not indented under it."""
    indent = _indent(text[start : start + 80])
    at = start
    while at := text.find("\n", at) + 1:
        found = _STATEMENT_START.match(text, at)
        if found and (_indent(found[0]) <= indent or found[0].endswith("]")):
            return at
    return len(text)


def _end_of_statement(text: str, start: int) -> int:
    depth = 0
    for token in tokens.TOKEN.finditer(text, start):
        kind = token.lastgroup
        if kind == "stray_quote" or depth > DEEPEST or (kind == "heading" and depth > 0):
            break
        if kind == "opener":
            depth += 1
        elif kind == "closer":
            depth -= 1
        elif kind == "newline" and depth <= 0:
            return token.end()
    return _next_statement(text, start)


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each heading, key with its value, comment or empty line, and the line on which it starts."""
    start = 0
    line = 1
    while start < len(text):
        statement = text[start : _end_of_statement(text, start)]
        yield line, statement
        start += len(statement)
        line += statement.count("\n")


def _bad_heading(statement: str) -> tuple[str, str]:
    keys = re.findall(r"[a-z_]+", statement.lower().partition("]")[0].partition("\n")[0])[:4] or ["scene"]
    heading = f"[{'.'.join(keys)}]"
    if is_a_section(keys[-1]):
        heading = f"[{heading}]"
    return f"A heading has a line to itself, with matching brackets, as in: {heading}", heading


def _bad_brackets(value: str) -> str:
    for opener, closer in ("{}", "[]"):
        if value.count(opener) > value.count(closer):
            return as_in(f"A {opener} here is never closed. End it with {closer}", "when", {"clues": ["key", "map"]})
    if decimal := _DECIMAL_COMMA.search(value):
        return f"Write a fraction with a full stop, as in: {decimal[1]} = {decimal[2]}.{decimal[3]}"
    if "{" in value:
        advice = "Between { and }, give each key once with =, put text in quotes, and part them with commas"
        return as_in(advice, "success", {"text": "It opens.", "gain": "key"})
    return as_in("Between [ and ], put each name in quotes, and part them with commas", "gain", ["key", "map"])


def _bad_text(value: str) -> tuple[str, str]:
    """What is wrong with a value that is not in brackets, and the text that it seems to be."""
    if not value:
        return "Give it a value on the same line, or take the line out", "Some text"
    if value[0] not in tokens.QUOTES:
        return "Text goes in quotes", value.partition("\n")[0].partition(" #")[0].strip()
    if value.count('"""') > 1 and not (value.startswith('"""') and value.endswith('"""')):
        value = value.replace('"""', '"')  # Mending took an inner quote for one end of a text with a line break.
    inside = value.lstrip(tokens.QUOTES)
    may_be_closed = value.count('"""') != 1 and any(quote in inside for quote in '"”')
    if not may_be_closed and not inside.endswith(tuple(tokens.QUOTES)):
        return "This text is never closed. End it with the quotes that it starts with", inside
    if not inside.endswith(tuple(tokens.QUOTES)):
        return "Nothing can follow a text's closing quote", re.split('["”](?=[^"”]*$)', inside)[0]
    if '"' in inside[:-1] and not value.startswith('"""'):
        return "Put \\ before a quote that is inside a text", inside[:-1]
    if "\\" in inside:
        return "Write a backslash twice", inside.rstrip(tokens.QUOTES)
    return "Put the same straight quotes at each end of a text", inside.rstrip(tokens.QUOTES)


def _diagnosed(statement: str) -> tuple[str, str]:
    """What is wrong with a statement, and one line of TOML to stand in for it."""
    if statement.lstrip().startswith("["):
        return _bad_heading(statement)
    pair = _PAIR.fullmatch(statement)
    if pair is None:
        line = shortened(statement.strip().partition("\n")[0], 40)
        return f"This is neither a heading nor a key with = and a value. Start a remark with #, as in: # {line}", ""
    key = pair["key"]
    value = pair["value"].strip()
    last_key = key.rpartition(".")[2]
    alone = table_of(f"value = {value}")
    several = table_of(f"value = [{value}]") if "," in value.rstrip(",") else None
    if alone and pair["sign"] != "=":
        return as_in("Put = between a key and its value", last_key, alone["value"]), f"{key} = {value}"
    if value.startswith(("{", "[")):
        return _bad_brackets(value), f"{key} = []"
    if several:
        return as_in("Put a list in square brackets", last_key, several["value"]), f"{key} = [{value}]"
    advice, text = _bad_text(value)
    if pair["sign"] != "=":
        advice = "Put = between a key and its value, and text in quotes"
    return as_in(advice, last_key, text), f"{key} = {json.dumps(text, ensure_ascii=False)}"


def _in_place_of(statement: str, stand_in: str) -> str:
    if "\n" in stand_in or table_of(stand_in) is None:
        stand_in = ""
    return stand_in + "\n" * statement.count("\n")


def _clash(statement: str, line: int) -> tuple[str, str]:
    """What is wrong with a statement that is sound by itself, and its stand-in."""
    if statement.lstrip().startswith("["):
        problem = (
            "This heading clashes with what is above it. Give a thing either under headings or after =, and put a "
            "scene's parts below its own heading, as in: [[scene]]"
        )
        return problem, f"[unread-{line}]"
    key = shortened(statement.partition("=")[0].strip(), 40)
    return f"“{key}” is given twice. Take one out, or start the next part with its heading, as in: [[scene]]", ""


def parsed(text: str, most_mistakes: int) -> Parsed:
    """Parse a pack, as it was meant where that is clear. With `most_mistakes` it stops, and has no data."""
    found = Parsed(tokens.mended(text))
    if (data := table_of(found.text)) is not None:
        found.data = data
        return found
    statements = {}
    for line, statement in _statements(found.text):
        statements[line] = statement
        if table_of(statement) is None:
            found.mistakes[line], stand_in = _diagnosed(statement)
            found.unread.append(statement)
            statements[line] = _in_place_of(statement, stand_in)
        if len(found.mistakes) >= most_mistakes:
            return found
    for _ in range(most_mistakes):
        found.text = "".join(statements.values())
        try:
            found.data = tomli.loads(found.text)
            break
        except tomli.TOMLDecodeError as error:
            line = max(start for start in statements if start <= error.lineno)
        problem, stand_in = _clash(statements[line], line)
        found.mistakes.setdefault(line, problem)
        found.unread.append(statements[line])
        statements[line] = _in_place_of(statements[line], stand_in)
    return found
