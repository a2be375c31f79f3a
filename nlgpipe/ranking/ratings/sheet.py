"""The rating sheet: alternatives in their context for a spreadsheet, without their trees or scores."""

import csv
import io
import json
import re
from pathlib import Path

from attrs import evolve

from nlgpipe.acts.reader import turn_record
from nlgpipe.acts.strings import format_acts, format_turn
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, quoted
from nlgpipe.files import write_atomically
from nlgpipe.ranking.outline import Example
from nlgpipe.ranking.ratings import store
from nlgpipe.ranking.ratings.collection import BEST, WORST, Collection, Item, Rating
from nlgpipe.ranking.ratings.tables import Row, read_number, read_table

COLUMNS = ("id", "text", "rating")
# A judge needs the last few turns, and a spreadsheet's cell holds only so much.
_CONTEXT_TURNS = 8


def context_of(turn: Turn) -> list[str]:
    return [earlier.text or format_acts(earlier.acts) for earlier in turn.context[-_CONTEXT_TURNS:]]


def meaning_of(turn: Turn) -> str:
    """What a judge is shown of a turn whose secrets have been withheld: its acts, records or call, and its `now`."""
    record = turn_record(evolve(turn, context=()))
    has_records = any(act.record for act in turn.acts)
    meaning = json.dumps(record["acts"], ensure_ascii=False, default=str) if has_records else format_turn(turn)
    return f"{meaning} (now: {record['now']})" if "now" in record else meaning


def spread(ranked: list[Example], n: int) -> list[Example]:
    """`n` alternatives at even steps from the best to the worst. The best few are too alike to show a taste."""
    return ranked if len(ranked) <= n else [ranked[round(step * (len(ranked) - 1) / (n - 1))] for step in range(n)]


def check_unused(sheet: Path) -> None:
    if sheet.exists():
        raise FileError(f"{sheet}: the file exists and may hold ratings; choose another name, or delete it first")


def write_sheet(sheet: Path, items: tuple[Item, ...], seed: int) -> None:
    """Every row stands alone, so that the sheet can be sorted and filtered."""
    check_unused(sheet)
    content = io.StringIO()
    writer = csv.writer(content)
    writer.writerow(["id", "turn", "context", "acts", "text", "rating"])
    for number, item in enumerate(items, 1):
        context, acts = inert("\n".join(context_of(item.turn))), inert(meaning_of(item.turn))
        for name in item.shuffled(seed):
            writer.writerow([inert(name), number, context, acts, inert(item.alternatives[name].text), ""])
    # Without the byte-order mark, Excel does not read UTF-8.
    write_atomically(sheet, content.getvalue().encode("utf-8-sig", "replace"))


def inert(text: str) -> str:
    """The text, with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def sheet_rows(sheet: Path) -> list[Row]:
    if (rows := read_table(sheet, COLUMNS)) is None:
        raise FileError(f"{sheet}: this is not a rating sheet: no header row has the columns {', '.join(COLUMNS)}")
    return rows


def ratings_in(rows: list[Row], collection: Collection, judge: str, *, model_labelled: bool = False) -> list[Rating]:
    """The ratings filled in on a sheet. Texts and trees come from the collection, by the rows' ids."""
    alternatives = collection.alternatives()
    texts = {letters(example.text) for example in alternatives.values()}
    values: dict[str, float] = {}
    for row in rows:
        name, cell = row.cells["id"].lower(), row.cells["rating"]
        if not cell:
            continue
        value = read_number(cell)
        if value is None or not WORST <= value <= BEST:
            raise FileError(f"{row.place}: the rating {quoted(cell)} is not a number from {WORST} to {BEST}")
        if name not in alternatives:
            raise FileError(f"{row.place}: the ratings file has no alternative with the id {quoted(name)}")
        check_text(row, name, alternatives[name].text, texts)
        if values.setdefault(name, value) != value:
            raise FileError(f"{row.place}: an earlier row rates the same alternative {values[name]:g}")
    return [Rating(name, judge, value, model_labelled) for name, value in values.items()]


def check_text(row: Row, name: str, text: str, all_letters: set[str]) -> None:
    shown = letters(row.cells["text"])
    # Saving in a legacy encoding may respell whatever is not ASCII.
    if shown != letters(text) and (text.isascii() or shown in all_letters):
        raise FileError(f"{row.place}: the text of {name} was {quoted(text)}; was it edited, or sorted apart?")


def letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def ratings_path(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.stem}.{store.SUFFIX}")


def ratings_beside(sheet: Path, rows: list[Row]) -> Path:
    """The ratings file that a sheet was made from. A judge's copy of the sheet may have any name."""
    if ratings_path(sheet).is_file():
        return ratings_path(sheet)
    ids = {row.cells["id"].lower() for row in rows}
    for path in store.ratings_files(sheet.parent):
        if store.is_ratings_file(path) and not ids.isdisjoint(store.load(path).alternatives()):
            return path
    raise FileError(
        f"{sheet}: the sheet's trees are in a file named *.{store.SUFFIX}, which is not beside it; "
        f"read it in with: nlgpipe rank rate RATINGS --sheet {sheet}"
    )
