"""CSV files as spreadsheets save them: any common separator and encoding, title rows, blank rows, decimal commas."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from attrs import frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import FileError, quoted
from nlgpipe.files import StrPath, opened, read_text

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d{1,2})?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@frozen
class Row:
    """`place` names the file and the row as a spreadsheet numbers it."""

    place: str
    cells: Mapping[str, str]
    separator: str

    def number(self, column: str) -> float:
        cell = self.cells[column]
        # Where semicolons separate cells, a point may separate thousands.
        if _THOUSANDS.fullmatch(cell) and ("," in cell or self.separator == ";"):
            problem = "could have a decimal mark or a thousands mark; drop the mark, or add a decimal place"
        elif (number := read_number(cell)) is not None:
            return number
        else:
            problem = "is not a number"
        raise FileError(f"{self.place}: the {column} {quoted(cell)} {problem}")


def read_number(text: str) -> float | None:
    return float(text.replace(",", ".")) if len(text) < 40 and _NUMBER.fullmatch(text) else None


def read_table(path: StrPath, columns: Sequence[str]) -> list[Row] | None:
    """These columns of every row that is not blank, or None if no header has them all."""
    with opened(path) as stream:
        if stream.read(4) in _WORKBOOKS:
            raise FileError(f'{path}: this is a workbook or an archive; in the spreadsheet, save it as "CSV UTF-8"')
    text = read_text(path, legacy=True)
    for separator in _SEPARATORS:
        records = _records(text, separator, path)
        try:
            header = next((r for r in islice(records, _TITLE_ROWS) if set(columns) <= set(map(key, r[1]))), None)
        except FileError:
            continue
        if header:
            return list(_rows(records, [key(name) for name in header[1]], columns, path, separator))
    return None


def _records(text: str, separator: str, path: StrPath) -> Iterator[tuple[int, list[str]]]:
    # Strict, because a quote left open would otherwise swallow the rows after it, and their ratings.
    lines = (line.rstrip(" \r\n") + "\n" for line in io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, [cell.lstrip("\ufeff").strip() for cell in cells]
    except csv.Error as error:
        raise FileError(f"{path}: row {number + 1}: {error}; is a quote left open?") from None


def _rows(
    records: Iterator[tuple[int, list[str]]], header: list[str], columns: Sequence[str], path: StrPath, separator: str
) -> Iterator[Row]:
    for column in columns:
        if header.count(column) > 1:
            raise FileError(f'{path}: two columns are named "{column}"; rename the one that should not be read')
    for number, cells in records:
        if any(cells[len(header) :]):
            raise FileError(f"{path}: row {number}: more cells than the header has; put quotes around 4,5 or a text")
        found = dict(zip(header, cells, strict=False))
        wanted = {column: found.get(column, "") for column in columns}
        if any(wanted.values()) and any(key(cell) != column for column, cell in wanted.items()):
            yield Row(f"{path}: row {number}", wanted, separator)
