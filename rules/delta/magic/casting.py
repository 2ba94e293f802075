"""Magic, psionics and miracles. There is no test: a spell takes attention and costs HP."""

from rules.core.play.viewer import Ref
from rules.core.words.matching import loose, pick
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import NAME_LIMIT
from rules.delta import scoring
from rules.delta.attention import attending, costs, health, hiding, targets
from rules.delta.events.magic import SpellCast
from rules.delta.model.board import MAX_AP, Target
from rules.delta.model.keys import Kind, TargetKey, character_key, spell_key
from rules.delta.model.sheet import Skill
from rules.delta.model.terms import Effect
from rules.delta.skills import trees
from rules.delta.state import Casting, Character, Delta, DeltaMove, DeltaViewer

MAX_COST = 99


def known_spells(who: Character) -> list[Skill]:
    """A character's magic skills. Someone with none is refused."""
    known = trees.spells(who.sheet.skills)
    if not known:
        raise Refusal(f"{who.name} has no magic. A tree is magic if its root starts with Magic or is marked [magic].")
    return known


def _aim(move: DeltaMove, who: Character, target: str | TargetKey | None) -> TargetKey | None:
    itself = character_key(who.id)
    if not target or str(target) == str(itself) or loose(str(target)) in ("self", "me", "myself"):
        return None
    key = targets.resolve(move, who, target, {itself: who.words()})
    if key == itself:
        return None
    attending.movable(key)
    if key.kind in (Kind.MEMORY, Kind.SPELL):
        raise Refusal("A spell's target is a character, a thing or a direction.")
    return key


def prepare(
    move: DeltaMove,
    who: Character,
    spell: str,
    effect: Effect,
    hp: int,
    target: str | TargetKey | None,
    sustain: bool,
    name: str | None,
) -> tuple[Casting, TargetKey | None]:
    """Check a spell as it was asked for, and give its casting and its target's key, which is None for the caster."""
    node = pick(spell, ((skill.name, skill) for skill in known_spells(who)), "spell")
    key = _aim(move, who, target)
    subject = targets.character_at(move.state, key)
    if effect != "other" and not subject:
        raise Refusal(f"A spell that {effect}s needs another character as its target.")
    if effect == "heal" and subject and subject.sheet.dead:
        raise Refusal(f"{subject.name} is dead, and past healing.")
    if sustain and effect != "other":
        raise Refusal("Only a spell that neither harms nor heals can be sustained.")
    called = move.words(name, "The spell's name", NAME_LIMIT) if name else None
    within(hp, 1, MAX_COST, "The HP cost")
    return Casting(spell=node.name, effect=effect, hp=hp, sustain=sustain, name=called), key


def _counted(state: Delta, who: Character, spell: str) -> int:
    on_spell = scoring.attention(state.settings, who, spell_key(spell), spell)
    return min(on_spell, scoring.cap(state.settings, who, spell))


def power(state: Delta, who: Character, casting: Casting) -> int:
    """A spell's power. Our ruling: the HP paid + the AP on the spell."""
    return casting.hp + _counted(state, who, casting.spell)


def obstacle(state: Delta, who: Character, casting: Casting, key: TargetKey | None) -> str | None:
    """Why this cannot be cast from the board as it stands."""
    counted = _counted(state, who, casting.spell)
    unattended = key is not None and state.settings.attention and not who.board.at(key)
    if not counted or unattended:
        return "A spell needs at least 1 AP on it, and 1 on its target unless that is you."
    most = min(who.sheet.level(casting.spell) + counted, who.sheet.hp - 1)
    if casting.hp > most:
        return f"This spell can cost at most {most} HP: its skill + its AP, and never your last HP."
    return None


def _amount(state: Delta, who: Character, casting: Casting, subject: Character | None) -> int:
    """The HP that a spell heals (those paid, if missing) or takes (its power, less the victim's AP on the caster)."""
    if subject is None or subject.sheet.dead or casting.effect == "other":
        return 0
    if casting.effect == "heal":
        return min(casting.hp, subject.sheet.missing_hp)
    guard = 0
    if subject.sheet.awake:
        guard = scoring.attention(state.settings, subject, character_key(who.id), trees.combat_skill(subject.sheet))
    return max(0, power(state, who, casting) - guard)


def _waste(viewer: DeltaViewer, casting: Casting, subject: Character) -> str | None:
    """A warning if a spell would waste HP. How much an NPC is missing is not a player's to know."""
    sheet = subject.sheet
    if casting.effect == "harm" and sheet.dead:
        return f"{subject.name} is dead already, so this does nothing. It still costs {casting.hp} HP."
    known = viewer.is_gm or not subject.npc or sheet.condition == "unhurt"
    if casting.effect == "heal" and known and sheet.missing_hp < casting.hp:
        return f"{subject.name} is missing only {sheet.missing_hp} HP, and this still costs {casting.hp}."
    return None


def warnings(viewer: DeltaViewer, who: Character, casting: Casting, key: TargetKey | None) -> list[str]:
    """What a caster should know first: HP that would be wasted, and a sustained spell that would end."""
    found = []
    subject = targets.character_at(viewer.state, key)
    if subject and (waste := _waste(viewer, casting, subject)):
        found.append(waste)
    if sustained := who.board.targets.get(spell_key(casting.spell)):
        found.append(f"A skill holds one spell at a time, so this ends {sustained.label.text}.")
    return found


def release(move: DeltaMove, who: Character, casting: Casting, key: TargetKey | None) -> None:
    """Cast from the board as it stands: tell it, pay for it, and let it take effect."""
    state = move.state
    might = power(state, who, casting)
    subject = targets.character_at(state, key)
    label = casting.name or who.words(casting.spell)
    spell = spell_key(casting.spell)
    hiding.emerge(move, who)
    who.board.read()
    if spell in who.board.targets:
        attending.end_spell(move, who, spell)
    outcome = SpellCast(
        who=who.words(),
        spell=attending.spoken(who, label),
        target=targets.named(state, who, key) if key else None,
        effect=casting.effect,
        hp=casting.hp,
        amount=_amount(state, who, casting, subject),
        sustain=casting.sustain,
    )
    scoring.disclose(move, [who], outcome, outcome.model_copy(update={"power": might}))
    if casting.sustain and state.settings.attention:
        who.board.targets[spell] = Target(label=label, kind="spell", paid=casting.hp, power=might)
    else:
        who.board.put(spell, 0)
    health.lose(move, who, casting.hp, wound=casting.effect == "heal")
    if subject and casting.effect == "harm":
        health.lose(move, subject, outcome.amount)
    elif subject and casting.effect == "heal":
        health.mend(move, subject, outcome.amount)


def _concentrate(state: Delta, who: Character, casting: Casting, key: TargetKey | None, ap: int | None) -> None:
    """Place 1 AP on the target, and on the spell those asked for, or all that count."""
    board = who.board
    spell = spell_key(casting.spell)
    if key and not board.at(key):
        board.put(key, min(1, board.pool))
    free = board.pool + board.at(spell)
    if ap is None:
        ap = min(free, scoring.cap(state.settings, who, casting.spell))
    elif within(ap, 1, MAX_AP, "AP") > free:
        raise Refusal(f"You have {free} AP free for this spell and asked for {ap}. Release some first.")
    board.put(spell, ap)


def cast(
    move: DeltaMove,
    spell: str,
    hp: int = 1,
    effect: Effect = "other",
    target: str | None = None,
    ap: int | None = None,
    sustain: bool = False,
    name: str | None = None,
    character: Ref | None = None,
) -> None:
    """Cast a spell outside rounds, where AP move freely, so it places them too."""
    who = move.behind_screen(character)
    move.in_session()
    attending.able(who)
    attending.at_leisure(move, who)
    casting, key = prepare(move, who, spell, effect, hp, target, sustain, name)
    cautions = warnings(move, who, casting, key)
    before = costs.as_now(who)
    if move.state.settings.attention:
        _concentrate(move.state, who, casting, key, ap)
    if why := obstacle(move.state, who, casting, key):
        raise Refusal(why)
    with health.charting(move):
        release(move, who, casting, key)
    if cost := costs.of(move.state, before, who.board, [spell_key(casting.spell)]):
        cautions.append(f"The wound that it leaves {cost}.")
    if cautions:
        move.confirm("\n".join(cautions))
