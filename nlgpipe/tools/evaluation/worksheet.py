"""The blind worksheet of Appendix D of Tsai et al. Only its key says which method wrote a row."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from random import Random

from attrs import asdict, field, frozen

from nlgpipe.acts.turn import Act
from nlgpipe.errors import FileError
from nlgpipe.files import read_json, write_atomically
from nlgpipe.ranking.ratings.sheet import check_unused, inert
from nlgpipe.tools.evaluation.cases import Sample
from nlgpipe.tools.evaluation.outputs import Output, Run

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

    style: str
    domain: str
    acts: str
    text: str
    methods: list[str] = field(factory=list)


@frozen
class Key:
    """`about` says what corpus and realizer the texts are from."""

    about: str
    items: Mapping[str, Item]


def key_path(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.stem}.key.json")


def check_free(sheet: Path) -> None:
    check_unused(sheet)
    if key_path(sheet).exists():
        raise FileError(f"{key_path(sheet)}: judges may still have this key's sheet; choose another name, or delete it")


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
                # A letter first, or a spreadsheet would read an id such as 12e45 as a number.
                name = "r" + sha256(ascii((number, item.style, acts, item.text)).encode()).hexdigest()[:10]
                rows.setdefault(name, item).methods.append(method)
        items |= Random(f"{sample.seed} {styles}").sample(sorted(rows.items()), len(rows))
    return Key(about, items)


def write_worksheet(sheet: Path, key: Key) -> None:
    rows = [[name, item.style, item.domain, item.acts, item.text] for name, item in key.items.items()]
    header = ["id", "style", "domain", "acts", "text", *RATINGS, *FAULTS]
    write_with_key(sheet, _INSTRUCTIONS, header, rows, {"format": FORMAT, "version": VERSION} | asdict(key))


def write_with_key(
    sheet: Path, instructions: Sequence[str], header: Sequence[str], rows: Sequence[Sequence[object]], key: object
) -> None:
    """The columns that the rows do not reach are for the judges."""
    check_free(sheet)
    content = io.StringIO()
    writer = csv.writer(content)
    writer.writerows([*([line] for line in instructions), header])
    writer.writerows([*(inert(str(cell)) for cell in row), *[""] * (len(header) - len(row))] for row in rows)
    write_atomically(key_path(sheet), json.dumps(key, indent=1) + "\n")
    # Without the byte-order mark, Excel does not read UTF-8.
    write_atomically(sheet, content.getvalue().encode("utf-8-sig", "replace"))


def read_key(path: Path) -> Key:
    record = read_json(path)
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise FileError(
            f'{path}: this is not the key of a worksheet, which "nlgpipe neural sheet" writes beside it; '
            'for a sheet of "nlgpipe compare", use "nlgpipe tally"'
        )
    if record.get("version") != VERSION:
        raise FileError(f"{path}: this nlgpipe reads keys of version {VERSION} only")
    try:
        items = {name: Item(**item) for name, item in record["items"].items()}
        texts = [text for item in items.values() for text in (item.style, item.text, *item.methods)]
        if all(isinstance(text, str) for text in texts) and all(isinstance(i.methods, list) for i in items.values()):
            return Key(str(record["about"]), items)
    except (AttributeError, KeyError, TypeError):
        pass
    raise FileError(f"{path}: the key is damaged")


def _simplified(act: Act) -> str:
    return " ".join(filter(None, (act.act, act.slot, *(f"[{value}]" for value in act.values))))


def _bracketed(output: Output) -> str:
    text = output.text
    for start, end in reversed(output.spans):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text
