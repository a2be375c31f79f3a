"""The blind worksheet of Appendix D of Tsai et al. Only its key says which method wrote a row."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from attrs import asdict, field, frozen
from attrs.validators import deep_iterable, instance_of

from nlgpipe.acts.turn import Act
from nlgpipe.tools.evaluation.cases import Sample
from nlgpipe.tools.evaluation.outputs import Output, Run
from nlgpipe.tools.evaluation.sheet_files import read_key_file, row_id, write_with_key

FORMAT, VERSION = "nlgpipe-worksheet-key", 1
RATINGS = ("style-rating", "fluency")
FAULTS = ("deletion", "repetition", "hallucination", "incorrect-value")

_INSTRUCTIONS = (
    "Imagine that a system says each text to you. The acts are what it had to say. Values are in [brackets].",
    "style-rating: how well the text has the style of its row, from 1 (not at all) to 5 (very well).",
    "fluency: from 1 (low) to 5 (high).",
    "Put y under each fault that the text has, and n or nothing under the others.",
    "deletion: it drops something that the acts have. repetition: it says a value twice.",
    "hallucination: it adds content that the acts lack. incorrect-value: it has a value that they do not give.",
)


@frozen
class Item:
    """A row. Methods that wrote the same text for the same turn share one, so it is judged once."""

    style: str = field(validator=instance_of(str))
    domain: str
    acts: str
    text: str = field(validator=instance_of(str))
    methods: list[str] = field(factory=list, validator=deep_iterable(instance_of(str), instance_of(list)))


@frozen
class Key:
    """`about` says what corpus and realizer the texts are from."""

    about: str
    items: Mapping[str, Item]


def make_key(sample: Sample, runs: Sequence[tuple[str, Run]], about: str) -> Key:
    """Rows are in a random order within each style. A shape that some method failed at is left out for all."""
    items: dict[str, Item] = {}
    for styles in dict.fromkeys(run.styles for _, run in runs):
        rows: dict[str, Item] = {}
        for number, case in enumerate(sample.cases):
            outputs = [(method, run.outputs[case][0]) for method, run in runs if run.styles == styles]
            acts = "\n".join(map(_simplified, case.entries[0].turn.acts))
            for method, output in outputs if all(output.text for _, output in outputs) else ():
                item = Item("+".join(styles), case.domain, acts, _bracketed(output))
                rows.setdefault(row_id(number, item.style, acts, item.text), item).methods.append(method)
        items |= Random(f"{sample.seed} {styles}").sample(sorted(rows.items()), len(rows))
    return Key(about, items)


def write_worksheet(sheet: Path, key: Key) -> None:
    rows = [[name, item.style, item.domain, item.acts, item.text] for name, item in key.items.items()]
    header = ["id", "style", "domain", "acts", "text", *RATINGS, *FAULTS]
    write_with_key(sheet, _INSTRUCTIONS, header, rows, {"format": FORMAT, "version": VERSION} | asdict(key))


def read_key(path: Path) -> Key:
    wrong_format = (
        'this is not the key of a worksheet, which "nlgpipe neural sheet" writes beside it; '
        'for a sheet of "nlgpipe compare", use "nlgpipe tally"'
    )
    return read_key_file(path, FORMAT, VERSION, wrong_format, _key)


def _key(record: dict[str, Any]) -> Key:
    return Key(str(record["about"]), {name: Item(**item) for name, item in record["items"].items()})


def _simplified(act: Act) -> str:
    return " ".join(filter(None, (act.act, act.slot, *(f"[{value}]" for value in act.values))))


def _bracketed(output: Output) -> str:
    text = output.text
    for start, end in reversed(output.spans):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text
