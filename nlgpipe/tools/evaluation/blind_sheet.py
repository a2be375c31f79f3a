"""A sheet on which people rate any systems' texts for the same turns. Only its key says who wrote which."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from attrs import asdict, field, frozen
from attrs.validators import deep_iterable, instance_of

from nlgpipe.errors import FileError
from nlgpipe.generator import Generator
from nlgpipe.ranking.ratings.sheet import context_of, meaning_of
from nlgpipe.tools.evaluation.cases import Sample
from nlgpipe.tools.evaluation.outputs import Run
from nlgpipe.tools.evaluation.sheet_files import read_key_file, row_id, write_with_key

FORMAT, VERSION = "nlgpipe-comparison-key", 1
RATINGS = ("naturalness", "faithfulness")

_INSTRUCTIONS = (
    "Imagine that a system says each text to you. The acts are what it had to say. A turn's texts stand together.",
    "naturalness: from 1 (nobody would say it so) to 5 (a fluent speaker might well say it so).",
    "faithfulness: from 1 (it drops, changes or adds much) to 5 (it says all of the acts, and nothing else).",
)


@frozen
class Item:
    """A row. Systems that wrote the same text for a turn share one, so it is judged once."""

    turn: int = field(validator=instance_of(int))
    text: str = field(validator=instance_of(str))
    systems: list[str] = field(factory=list, validator=deep_iterable(instance_of(str), instance_of(list)))


@frozen
class Key:
    about: str
    items: Mapping[str, Item]


def write_sheet(sheet: Path, sample: Sample, runs: Mapping[str, Run], size: int, nlg: Generator) -> Key:
    """One random turn of each of `size` shapes, with its texts in a random order. `nlg` withholds the secrets."""
    items: dict[str, Item] = {}
    rows: list[list[object]] = []
    random, number, left_out = Random(sample.seed), 0, 0
    for case in sample.cases[:size]:
        index = random.randrange(len(case.entries))
        texts = {name: run.outputs[case][index].text for name, run in runs.items()}
        if not all(texts.values()):
            left_out += 1
            continue
        number, turn = number + 1, nlg.stages(case.entries[index].turn).turn
        distinct = sorted(set(texts.values()))
        for text in random.sample(distinct, len(distinct)):
            name = row_id(number, meaning_of(turn), text)
            items[name] = Item(number, text, [system for system in texts if texts[system] == text])
            rows.append([name, number, case.domain, "\n".join(context_of(turn)), meaning_of(turn), text])
    if not items:
        raise FileError(f"{sheet}: no turn has a text from every system, so there is nothing to judge")
    about = f"{sample.name}: one turn each of {number:,} of its {sample.shapes:,} shapes (seed {sample.seed})."
    if left_out:
        about += f" Turns that were left out because a system had no text for them: {left_out:,}."
    key, header = Key(about, items), ["id", "turn", "domain", "context", "acts", "text", *RATINGS]
    write_with_key(sheet, _INSTRUCTIONS, header, rows, {"format": FORMAT, "version": VERSION} | asdict(key))
    return key


def read_key(path: Path) -> Key:
    wrong_format = (
        'this is not a key that "nlgpipe compare --sheet" wrote; '
        'for a worksheet of "nlgpipe neural sheet", use "nlgpipe neural tally"'
    )
    return read_key_file(path, FORMAT, VERSION, wrong_format, _key)


def _key(record: dict[str, Any]) -> Key:
    return Key(str(record["about"]), {name: Item(**item) for name, item in record["items"].items()})
