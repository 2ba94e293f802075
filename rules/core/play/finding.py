"""The characters that some text means: a name, a player's mention, a group, a side, or a list of those."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rules.core.saved.events import Room
from rules.core.saved.seats import Table
from rules.core.saved.state import Figure
from rules.core.words.matching import Fit, loose, matches, pick, quoted, suggested
from rules.core.words.questions import Meaning, ask, by_name
from rules.core.words.refusals import Elsewhere, Refusal
from rules.core.words.text import TEXT_LIMIT, fold, parts

F = TypeVar("F", bound=Figure)

MOST_LISTED = 150
MOST_PIECES_IN_A_NAME = 4

_EVERYONE = {"everyone", "everybody", "all"}
_PARTY = {*_EVERYONE, "party", "pcs", "allpcs", "players", "allplayers"}
_NPCS = {"npcs", "allnpcs"}
_SEPARATOR = re.compile(r"([,;、，；\n]|(?<!<@)&|(?<=\s)(?:and|\+)(?=\s)|(?<=>)(?=\s*<@))", re.IGNORECASE)
_MENTION = re.compile(r"<@[!&]?(?P<person>\d{1,20})>")
_PLURALS = [("$", "s"), ("$", "es"), ("y$", "ies"), ("fe?$", "ves"), ("man$", "men")]


def names_only(typed: str, names: Iterable[str]) -> bool:
    """Whether a list has nothing but these names, whole, and words such as "everyone" and "NPCs"."""
    allowed = {*_PARTY, *_NPCS, *map(loose, names)}
    return all(loose(part) in allowed for part in parts(typed))


def means_group(typed: str, group: str) -> bool:
    """Whether typed text names a group, as in "Guard", "guards" or "all the guards"."""
    name = loose(group)
    forms = {name, *(re.sub(ending, plural, name) for ending, plural in _PLURALS)}
    return bool(name) and not forms.isdisjoint({loose(typed), loose(typed).removeprefix("all")})


@dataclass(frozen=True)
class Finder(Generic[F]):
    """A finder of characters by typed text. It holds only those the person may know of, so it betrays nobody."""

    visible: list[F]
    table: Table
    offstage: list[F] = field(default_factory=list)
    """They are never found, but nor is the name of one taken for a slip."""
    elsewhere: list[tuple[F, Room]] = field(default_factory=list)
    """Nor are those in other scenes, who each have theirs here."""
    with_those_away: bool = False
    """Whether "everyone" takes in the PCs of players who are away."""

    def one(self, typed: str) -> F:
        typed = typed[:TEXT_LIMIT]
        named = [(each.name, each) for each in self.visible]
        match = matches(typed, named)
        if match.is_sure(Fit.EXACT):
            return match.best
        if match.fit is Fit.EXACT:
            return pick(typed, named, "character")
        self._refuse_offstage(typed)
        if side := self._side(typed):
            return _only(side, f"Which one character do you mean by {quoted(typed)}?")
        if played := self.played_by(typed):
            return _only(played, "Which of that player's characters do you mean?")
        self._refuse_elsewhere(typed)
        if _MENTION.search(typed):
            raise Refusal("That person has no character in this game.")
        return pick(typed, named, "character")

    def means_everyone(self, typed: str) -> bool:
        """Whether the text is a word such as "all", and not the name of a character who is called that."""
        named = [*self.visible, *self.offstage, *(who for who, _ in self.elsewhere)]
        return loose(typed) in _EVERYONE and all(loose(who.name) != loose(typed) for who in named)

    def several(self, typed: str) -> list[F]:
        if fold(typed) in {fold(name) for each in self.visible for name in (each.name, each.group)}:
            return self._item(typed)
        found = {who.id: who for item in self._items(typed) for who in self._item(item)}
        return list(found.values())

    def suggestions(self, typed: str, names: list[str], listing: bool) -> list[str]:
        """Those of the names that the text could mean. In a list, each goes on from what came before."""
        if found := self._completions(typed, names, near=not listing):
            return found
        *before, last = _SEPARATOR.split(typed) if listing else [typed]
        start = f"{''.join(before)} ".lstrip()
        return [start + name for name in self._completions(last, names, near=True)]

    def _completions(self, typed: str, names: list[str], near: bool) -> list[str]:
        found = [name for name in names if means_group(typed, name) or (name == "everyone" and loose(typed) in _PARTY)]
        found += [who.name for who in self.played_by(typed) if who.name in names]
        return list(dict.fromkeys(found + suggested(typed, names, near)))

    def played_by(self, typed: str) -> list[F]:
        """The characters of the player whom the text mentions, if it does."""
        seats = self.table.seats.values()
        text = typed.strip()
        owners = []
        if mention := _MENTION.fullmatch(text):
            owners = [seat.id for seat in seats if seat.person == int(mention["person"])]
        elif text.startswith("@"):
            owners = [seat.id for seat in seats if loose(seat.name) == loose(text)]
        return [each for each in self.visible if each.owner in owners]

    def _refuse_offstage(self, typed: str) -> None:
        def is_meant(who: F) -> bool:
            return loose(typed) == loose(who.name) or means_group(typed, who.group)

        away = next(filter(is_meant, self.offstage), None)
        if away and not any(map(is_meant, [*self.visible, *(who for who, _ in self.elsewhere)])):
            raise Refusal(f"{away.group} is offstage. Bring them back first, with /npc reveal.")

    def _fit(self, typed: str, people: list[F]) -> Fit:
        """How well some text means any of these characters: by a name, a group or a mention."""
        if Finder(people, self.table).played_by(typed):
            return Fit.EXACT
        fit = matches(typed, ((who.name, who) for who in people)).fit
        if any(means_group(typed, who.group) for who in people):
            return max(fit, Fit.LOOSE)
        return fit

    def _refuse_elsewhere(self, typed: str) -> None:
        """Point to another scene, if the text fits someone there better than anyone here."""
        if not self.elsewhere:
            return
        fits = [(self._fit(typed, [who]), who, scene) for who, scene in self.elsewhere]
        best = max(fit for fit, _, _ in fits)
        if best <= max(Fit.NEAR, self._fit(typed, self.visible)):
            return
        meant = {scene: who for fit, who, scene in fits if fit == best}
        if len(meant) > 1:
            raise Refusal(f"{quoted(typed)} could be someone in more than one scene. Ask again where that scene is.")
        [(scene, who)] = meant.items()
        raise Elsewhere(who.name, scene)

    def _is_of_the_party(self, who: F) -> bool:
        if who.npc:
            return False
        if self.with_those_away:
            return self.table.seats[who.owner].present
        return self.table.here(who.owner)

    def _side(self, typed: str) -> list[F]:
        """The characters of the side that the text names, such as "PCs"; nobody, if it names none."""
        if loose(typed) in _PARTY:
            found = [each for each in self.visible if self._is_of_the_party(each)]
        elif loose(typed) in _NPCS:
            found = [each for each in self.visible if each.npc and not each.hidden]
        else:
            return []
        if not found and self.elsewhere:
            raise Refusal("There is nobody like that in this scene.")
        if not found:
            raise Refusal("There is nobody like that in this game yet.")
        return found

    def _groups(self) -> dict[str, list[F]]:
        """Each group's members, by its name: those who are in view, unless all are hidden."""
        members: dict[str, list[F]] = {}
        for each in self.visible:
            if each.group:
                members.setdefault(fold(each.group), []).append(each)
        return {found[0].group: [each for each in found if not each.hidden] or found for found in members.values()}

    def _crowd(self, typed: str) -> list[F]:
        """The group or the side that the text names in full, if it does."""
        found = [(name, members) for name, members in self._groups().items() if means_group(typed, name)]
        if not found:
            return self._side(typed)
        if len(found) == 1:
            return found[0][1]
        return pick(typed, found, "group")

    def _item(self, typed: str) -> list[F]:
        typed = typed[:TEXT_LIMIT]
        alone = matches(typed, ((each.name, [each]) for each in self.visible))
        crowd = self._crowd(typed)
        if len(crowd) <= 1 and alone.is_sure(Fit.LOOSE):
            return alone.best
        if crowd and alone.fit >= Fit.LOOSE:
            everyone = Meaning(f"all:{len(crowd)}", f"All {len(crowd)}", crowd)
            only = [Meaning(found[0].id, f"Only {name}", found) for name, found in alone.found.items()]
            return ask("one-or-all", f"Who do you mean by {quoted(typed)}?", [everyone, *only], about=typed)
        if crowd:
            return crowd
        self._refuse_offstage(typed)
        self._refuse_elsewhere(typed)
        groups = matches(typed, self._groups().items())
        if (
            self.played_by(typed)
            or groups.fit is not alone.fit
            or all(len(members) == 1 for members in groups.found.values())
        ):
            return [self.one(typed)]
        whole = [
            Meaning(f"all:{len(members)}:{name}", f"{name} (all {len(members)})", members)
            for name, members in groups.found.items()
            if len(members) > 1
        ]
        question = f"Which character do you mean by {quoted(typed)}?"
        return ask("one-or-group", question, [*whole, *by_name(alone.found)], about=typed)

    def _items(self, typed: str) -> list[str]:
        """Split a list into its items, allowing that a name may itself hold a comma or an "and"."""
        pieces = _SEPARATOR.split(typed)
        if len(pieces[::2]) > MOST_LISTED:
            raise Refusal(f"A list can name {MOST_LISTED} characters. Name a group, everyone or NPCs instead.")
        names = {loose(name) for each in self.visible for name in (each.name, each.group)}
        items = []
        while pieces:
            length = self._first_name(pieces, names)
            items.append("".join(pieces[:length]).strip())
            del pieces[: length + 1]
        return [item for item in items if fold(item)] or [typed]

    def _first_name(self, pieces: list[str], names: set[str]) -> int:
        """How many pieces the first item takes. Every second piece is a separator."""
        for length in range(2 * MOST_PIECES_IN_A_NAME - 1, 1, -2):
            run = pieces[:length]
            whole = "".join(run)
            apart = [piece.strip() for piece in run[::2]]
            if len(run) < length or not all(apart) or loose(whole) not in names:
                continue
            if not self._name_several(apart):
                return length
            choices = [
                Meaning("one", f"One: {whole.strip()}", length),
                Meaning("several", f"Separately: {' / '.join(apart)}", 1),
            ]
            return ask("one-or-several", f"Is {quoted(whole)} one character, or several?", choices, about=whole)
        return 1

    def _name_several(self, pieces: list[str]) -> bool:
        """Whether each could stand alone, and they would not all mean the same character."""
        found = [matches(piece, ((each.name, each.id) for each in self.visible)) for piece in pieces]
        ids = {id for match in found for id in match.found.values()}
        return len(ids) > 1 and all(match.fit >= Fit.PART for match in found)


def _only(among: list[F], question: str) -> F:
    if len(among) == 1:
        return among[0]
    return ask("character", question, [Meaning(each.id, each.name, each) for each in among])
