"""Every kind of event that a release wrote keeps its sense.

Format 1's `events.json` was made by recording what its own rules wrote in scripted and in random play. Of each kind it
has enough samples to show every set of facts, every fact both null and given, and each choice seen, such as hit and
miss. 1.1's has each new kind, built with that release's own classes, and recordings of old kinds that gained facts.
1.2's has recordings of each new kind and new fact, with the names and numbers that its own wording showed.
An `event` is as a row of the log holds it, where a `card` of 0 is left out. Its words must keep:

- `names`: text that people typed;
- `numbers`;
- `order`: two names, where it matters who did what to whom;
- `means`: meanings that they must have, and `never`: those that they must not.

`keeps` is null for the kinds that the log leaves out, and for 1.1's recordings.
"""

import json
import re
from collections import defaultdict

import pytest

from rules.core.saved.events import Record
from tests.bot.play.screens import HOUR, download, offers, says
from tests.release import inside
from tests.release.saved import RELEASES, frozen, restore, sqlite_of

SAMPLES = [sample for release in RELEASES for sample in frozen("events.json", release)]
SYSTEMS = ["escalation", "delta"]
FIRST_MOMENT = 1_700_000_000

WORDS = {"hit": r"hits?\b", "ap": r"ap\b", "m": r"m\b"}
"""The pattern that shows a meaning, if not a word that begins with its name. Better wording changes these."""


def samples_of(system):
    """By the moment at which each is put in the log, which is how it is found on a page."""
    return dict(enumerate((sample for sample in SAMPLES if sample["system"] == system), FIRST_MOMENT))


def reader_of(event):
    """The first seat that hears it, counted from 0. The first of all is the GM's."""
    return max(min(event["to"]), 1) - 1


async def open_with_log(table, system, samples):
    """A frozen game whose log is these samples, one a move."""
    await restore(table, system)
    with sqlite_of(table) as database:
        database.execute("DELETE FROM moves")
        database.execute("DELETE FROM snapshots")
        for seq, (moment, sample) in enumerate(samples.items(), 1):
            database.execute(
                "INSERT INTO moves SELECT id, ?, ?, NULL, ?, 1, 'aside', 0, 1, ? FROM games",
                (seq, f"sample:{seq}", moment, json.dumps([sample["event"]])),
            )
        database.execute("UPDATE games SET seq = seq + ?", (len(samples),))
    await table.restart(HOUR)


async def read_log(player):
    """The words of each move, by its moment."""
    pages = [await player.do("log")]
    while offers(player, "Earlier"):
        pages.append(await player.press("Earlier", on=player.last.response))
    told = {}
    for page in pages:
        moves, _, _footer = page.rpartition("\n")
        for moment, words in re.findall(r"<t:(\d+):R>(.*?)(?=<t:|\Z)", moves, re.DOTALL):
            told[int(moment)] = words
    return told


def lost(keeps, words):
    """What these words should have kept, and do not."""
    text = re.sub(r"[*\\]", "", words).replace("−", "-")
    faults = [f"the name {name}" for name in keeps.get("names", []) if name not in text]
    for name in sorted(keeps.get("names", []), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", text)

    figures = re.findall(r"-?\d+(?:\.\d+)?", text)
    figures += [figure.removeprefix("-") for figure in figures]
    faults += [f"the number {number}" for number in keeps.get("numbers", []) if number not in figures]

    def has(meaning):
        return re.search(rf"\b(?:{WORDS.get(meaning, meaning)})", text, re.IGNORECASE)

    faults += [f"the meaning “{meaning}”" for meaning in keeps.get("means", []) if not has(meaning)]
    faults += [f"the opposite of “{meaning}”" for meaning in keeps.get("never", []) if has(meaning)]
    return faults


def test_every_old_event_is_decoded_with_all_its_facts():
    for event in (sample["event"] for sample in SAMPLES):
        assert holds(Record(**event).event.model_dump(mode="json"), event["facts"]), event


@pytest.mark.parametrize("system", SYSTEMS)
async def test_an_old_log_reads_as_it_did(table, system):
    samples = samples_of(system)
    await open_with_log(table, system, samples)
    readers = {reader_of(sample["event"]) for sample in samples.values()}
    logs = {reader: await read_log(table.people[reader]) for reader in readers}
    faults = []
    for moment, sample in samples.items():
        if sample["keeps"] is None:
            continue
        event = sample["event"]
        words = logs[reader_of(event)].get(moment, "")
        faults += [f"{event['kind']} lost {fault}: {words!r}" for fault in lost(sample["keeps"], words)]
        if words:
            says(words, *sample["keeps"].get("order", []))
        else:
            faults.append(f"{event['kind']} is not in the log")
    assert not faults


def holds(new, old):
    """Whether new JSON has all of the old in it. It may have gained names."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(name in new and holds(new[name], old[name]) for name in old)
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("system", SYSTEMS)
async def test_an_old_log_is_recapped_and_exported_whole(table, system):
    samples = samples_of(system)
    await open_with_log(table, system, samples)
    await table.gm.do("session recap")
    assert download(table.gm)[1]
    await table.gm.do("game export")
    exported = {entry["at"]: entry["events"] for entry in json.loads(download(table.gm)[1])["log"]}
    for moment, sample in samples.items():
        assert holds(exported[moment], [sample["event"]]), sample["event"]


NO_LONGER_WRITTEN = {"round": {"hurt", "knocked_out"}}
"""Facts that nothing shows any more. Old logs that hold them are still read and exported whole, as is tested above."""


@pytest.mark.parametrize(("system", "seeds", "kinds"), [("escalation", 4, 20), ("delta", 4, 60)])
def test_the_rules_still_write_the_facts_that_they_wrote(system, seeds, kinds):
    """An event may gain facts. Less those, it has the facts of one of its kind's samples."""
    variants = defaultdict(list)
    for event in (sample["event"] for sample in frozen("events.json")):
        variants[event["kind"]].append(set(event["facts"]) - NO_LONGER_WRITTEN.get(event["kind"], set()))
    written = [event for seed in range(seeds) for event in inside.events_of_random_play(system, seed, moves=200)]
    old = [event for event in written if event["kind"] in variants]
    for event in old:
        known = set.union(*variants[event["kind"]])
        assert event["facts"].keys() & known in variants[event["kind"]], event
    assert len({event["kind"] for event in old}) >= kinds
