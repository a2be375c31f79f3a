"""The files of any blind rating: a CSV sheet for the judges, and beside it a key that says who wrote each row."""

import csv
import io
import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from nlgpipe.errors import FileError
from nlgpipe.files import read_json, write_atomically
from nlgpipe.ranking.ratings.sheet import check_unused, inert

K = TypeVar("K")


def row_id(*content: object) -> str:
    # A letter first, or a spreadsheet would read an id such as 12e45 as a number.
    return "r" + sha256(ascii(content).encode()).hexdigest()[:10]


def key_path(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.stem}.key.json")


def check_free(sheet: Path) -> None:
    check_unused(sheet)
    if key_path(sheet).exists():
        raise FileError(f"{key_path(sheet)}: judges may still have this key's sheet; choose another name, or delete it")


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


def read_key_file(
    path: Path, file_format: str, version: int, wrong_format: str, build: Callable[[dict[str, Any]], K]
) -> K:
    """`wrong_format` is the message for a file of another kind. Raises FileError, also if `build` fails."""
    record = read_json(path)
    if not isinstance(record, dict) or record.get("format") != file_format:
        raise FileError(f"{path}: {wrong_format}")
    if record.get("version") != version:
        raise FileError(f"{path}: this nlgpipe reads keys of version {version} only")
    try:
        return build(record)
    except (AttributeError, KeyError, TypeError):
        raise FileError(f"{path}: the key is damaged") from None
