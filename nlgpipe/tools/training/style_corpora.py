"""Sentences labelled with a style: the three public corpora, and a user's own table."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from attrs import frozen

from nlgpipe.errors import FileError, quoted
from nlgpipe.files import StrPath, read_text

_LABELS = dict.fromkeys(("1", "yes", "true", "y"), True) | dict.fromkeys(("0", "no", "false", "n"), False)
_FEWEST = 5
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "`` ": '"', " ''": '"', "\\/": "/"}


@frozen
class StyleCorpus:
    """Texts, and for each style whether each text has it."""

    credit: str
    texts: tuple[str, ...]
    labels: dict[str, tuple[bool, ...]]


def own_style_corpora(styled: Mapping[str, Collection[str]], styles: Sequence[str], most: int) -> list[StyleCorpus]:
    """For each style, the texts that `styled` gives it, and twice as many that it does not."""
    corpora = []
    for style in styles:
        having = _sample([(text, True) for text, own in styled.items() if style in own], most // 3)
        rows = having + _sample([(text, False) for text, own in styled.items() if style not in own], 2 * len(having))
        corpora.append(StyleCorpus("The training turns", _texts(rows), {style: tuple(bool(has) for _, has in rows)}))
    return corpora


def read_style_corpora(folder: StrPath, most: int) -> list[StyleCorpus]:
    """A fixed sample of at most `most` texts from each corpus, and half as many of the essays, which are long."""
    root = Path(folder)
    formality = [row for name in ("answers", "blog", "email", "news") for row in _formality(root / "formality" / name)]
    formal = _sample(formality, most)
    sentiment = _sample(list(_sentiment(root / "sst5" / "sst_train.txt")), most)
    essays = _sample(list(_table(root / "empathic_reactions.csv", "essay", "empathy_bin")), most // 2)
    return [
        StyleCorpus("Pavlick and Tetreault 2016", _texts(formal), {"formal": tuple(mean > 0 for _, mean in formal)}),
        StyleCorpus(
            "Socher et al. 2013",
            _texts(sentiment),
            {"positive": tuple(n > 3 for _, n in sentiment), "negative": tuple(n < 3 for _, n in sentiment)},
        ),
        StyleCorpus("Buechel et al. 2018", _texts(essays), {"empathy": tuple(bool(label) for _, label in essays)}),
    ]


def read_style_table(path: StrPath, style: str) -> StyleCorpus:
    """A table with the columns `text` and `label`."""
    rows = list(_table(Path(path), "text", "label"))
    labels = tuple(bool(label) for _, label in rows)
    if min(labels.count(True), labels.count(False)) < _FEWEST:
        raise FileError(
            f"{path}: a style needs at least {_FEWEST} sentences with it and {_FEWEST} without; "
            f"there are {labels.count(True)} and {labels.count(False)}"
        )
    return StyleCorpus(Path(path).name, _texts(rows), {style: labels})


def _sample(rows: list[tuple[str, float]], most: int) -> list[tuple[str, float]]:
    rows = list(dict(rows).items())
    return Random(0).sample(rows, min(most, len(rows)))


def _texts(rows: list[tuple[str, float]]) -> tuple[str, ...]:
    return tuple(text for text, _ in rows)


def _fields(path: Path, count: int) -> Iterator[tuple[float, str]]:
    """The number that starts each line, and the text that ends it."""
    for number, line in enumerate(read_text(path, legacy=True).split("\n"), 1):
        fields = line.strip().split("\t", count - 1)
        if len(fields) == count and (found := re.fullmatch(r"(?:__label__)?(-?\d+(?:\.\d+)?(?:e-?\d+)?)", fields[0])):
            yield float(found[1]), fields[-1]
        elif line.strip():
            raise FileError(f"{path}:{number}: expected {count} fields parted by tabs, with a number first")


def _formality(path: Path) -> Iterator[tuple[str, float]]:
    return ((_untokenised(text), mean) for mean, text in _fields(path, 4))


def _sentiment(path: Path) -> Iterator[tuple[str, float]]:
    return ((_untokenised(text), label) for label, text in _fields(path, 2))


def _untokenised(text: str) -> str:
    """Makes "It 's good ." into "It's good.", or a classifier would learn which part of a corpus is tokenised."""
    for token, plain in _BRACKETS.items():
        text = text.replace(token, plain)
    return re.sub(r" (?=[.,;:?!)%]|n't\b|'(?:s|m|d|re|ve|ll)\b)|(?<=[($]) ", "", text)


def _table(path: Path, text_column: str, label_column: str) -> Iterator[tuple[str, float]]:
    content = re.sub(r"\A(sep=.)?\s*", "", read_text(path, legacy=True))
    reader = csv.reader(io.StringIO(content, newline=""), delimiter=max(",;\t", key=content.split("\n")[0].count))
    try:
        header = [name.strip().lower() for name in next(reader, [])]
        if not {text_column, label_column} <= set(header):
            raise FileError(f"{path}:1: the first row must name the columns {text_column} and {label_column}")
        for row in (row for row in reader if any(map(str.strip, row))):
            cells = dict(zip(header, map(str.strip, row), strict=False))
            text, label = cells.get(text_column, ""), cells.get(label_column, "")
            if any(map(str.strip, row[len(header) :])):
                raise FileError(f"{path}:{reader.line_num}: too many cells; put a text with commas in double quotes")
            if not text or label.lower() not in _LABELS:
                problem = f"the label is {quoted(label)}; write 1 or 0" if text else "the text is empty"
                raise FileError(f"{path}:{reader.line_num}: {problem}")
            yield " ".join(text.split()), _LABELS[label.lower()]
    except csv.Error as error:
        raise FileError(f"{path}:{reader.line_num}: {error}") from None
