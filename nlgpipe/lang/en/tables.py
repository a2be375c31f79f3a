"""LemmInflect's word tables. No other module knows their files, which are private to that library.

Importing the library loads numpy and takes ten times as long. A test compares these answers with its public API.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from nlgpipe.lang.dsynts import Category

_CATEGORIES: dict[str, Category] = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}


@cache
def _table(name: str) -> list[bytes]:
    spec = find_spec("lemminflect")
    if not (spec and spec.origin):
        raise ModuleNotFoundError("nlgpipe needs the lemminflect package")
    path = Path(spec.origin).parent / "resources" / f"{name}_lu.csv.gz"
    return sorted(gzip.decompress(path.read_bytes()).splitlines())


def _rows(name: str, word: str) -> dict[Category, list[str]]:
    table, prefix = _table(name), word.encode(errors="replace") + b","
    start = bisect_left(table, prefix)
    rows = (line.decode().split(",") for line in table[start : start + 8] if line.startswith(prefix))
    return {_CATEGORIES[row[1]]: row[2:] for row in rows if row[1] in _CATEGORIES}


@lru_cache(maxsize=8192)
def inflections(lemma: str, category: Category) -> tuple[tuple[str, ...], ...]:
    """The spellings of a noun's plural, or of a verb's past, past participle, -ing and -s forms."""
    return tuple(tuple(filter(None, cell.split("/"))) for cell in _rows("infl", lemma).get(category, ()))


@lru_cache(maxsize=8192)
def lemmas(word: str) -> dict[Category, str]:
    """What a word can be a form of, in each class. Empty for a word that the tables lack."""
    return {category: cells[0].split("/")[0] for category, cells in _rows("lemma", word).items()}
