"""The ratings file: JSON Lines that only ever grow, so that a crash or a second judge can lose nothing."""

import json
import logging
import os
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from filelock import FileLock, Timeout

from nlgpipe.acts.reader import read_turn, turn_record
from nlgpipe.errors import FileError, TurnError, quoted
from nlgpipe.files import StrPath, decode, opened, parse_json, read_bytes, write_atomically
from nlgpipe.ranking.outline import Example, Outline
from nlgpipe.ranking.ratings.collection import BEST, WORST, Collection, Item, Rating

FORMAT = "nlgpipe-ratings"
VERSION = 1
SUFFIX = "ratings.jsonl"

_LOCK_SECONDS = 30
_MAX_DEPTH = 200
_TAIL_BYTES = 1024
_log = logging.getLogger(__name__)


def is_ratings_file(path: StrPath) -> bool:
    with opened(path) as stream:
        start = stream.read(1024)
    return f'"{FORMAT}"' in start.decode(json.detect_encoding(start), "replace").lstrip().partition("\n")[0]


def ratings_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob(f"*{SUFFIX}") if path.is_file() and not path.name.startswith("."))


def load(path: StrPath) -> Collection:
    return _collection(_content(path), path)


def _content(path: StrPath) -> bytes:
    if not is_ratings_file(path):
        raise FileError(f'{path}: this is not a ratings file; "nlgpipe rank sheet" makes one')
    return read_bytes(path)


def _collection(data: bytes, path: StrPath, earlier: Container[str] = ()) -> Collection:
    """`earlier` has the alternatives of the file's lines before these."""
    whole, torn = _whole_lines(decode(data, str(path)))
    lines = whole.split("\n")
    if torn:
        _log.warning("%s:%d: left out the last line, which was cut short", path, len(lines))
    items: list[Item] = []
    ratings: dict[int, Rating] = {}
    for number, line in enumerate(lines, 1):
        if not (line := line.lstrip("\ufeff").strip()):
            continue
        record = parse_json(line, str(path), first_line=number)
        try:
            match record:
                case {"format": _}:
                    if record.get("version") != VERSION:
                        raise ValueError(
                            f"format version {quoted(record.get('version'))}; this nlgpipe reads {VERSION}"
                        )
                case {"alternatives": _}:
                    items.append(_item(record))
                case _:
                    ratings[number] = _rating(record)
        except (ValueError, TurnError) as error:
            raise FileError(f"{path}:{number}: {error}") from None
    collection = Collection(tuple(items), tuple(ratings.values()))
    known = collection.alternatives()
    for number, rating in ratings.items():
        if rating.alternative not in known and rating.alternative not in earlier:
            raise FileError(f"{path}:{number}: no turn in this file has the alternative {quoted(rating.alternative)}")
    return collection


class RatingsIndex:
    """The ids and the latest ratings in a file that grows. Each look reads only the lines added since the last.

    A file that was changed in any other way is read afresh, and one that is missing is empty. Threads can share one.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._alternatives: set[str] = set()
        self._ratings: dict[tuple[str, str], float] = {}
        self._stamp = (0, 0, 0)
        # How many bytes have been read, and the last of them if more can follow.
        self._size, self._tail = 0, b""
        self._update()

    def __contains__(self, alternative: str) -> bool:
        with self._lock:
            self._update()
            return alternative in self._alternatives

    def ratings(self, judge: str, alternatives: Iterable[str]) -> dict[str, float]:
        with self._lock:
            self._update()
            return {name: self._ratings[judge, name] for name in alternatives if (judge, name) in self._ratings}

    def _update(self) -> None:
        stat = self._path.stat() if self._path.exists() else None
        stamp = (stat.st_ino, stat.st_size, stat.st_mtime_ns) if stat else (0, 0, 0)
        if stamp == self._stamp:
            return
        if not (stamp[0] == self._stamp[0] and stamp[1] > self._size and self._tail and self._read_on()):
            data = _content(self._path) if stat else b""
            collection = _collection(data, self._path)
            self._alternatives, self._ratings, self._size = set(), {}, 0
            self._add(collection, data)
        self._stamp = stamp

    def _read_on(self) -> bool:
        """False if the file has not merely grown, or has a fault, whose line only a whole reading can name."""
        with suppress(FileError), opened(self._path) as stream:
            stream.seek(self._size - len(self._tail))
            if stream.read(len(self._tail)) == self._tail and (data := stream.read()).endswith(b"\n"):
                self._add(_collection(data, self._path, self._alternatives), data)
                return True
        return False

    def _add(self, collection: Collection, data: bytes) -> None:
        self._alternatives.update(collection.alternatives())
        self._ratings |= {(rating.judge, rating.alternative): rating.value for rating in collection.ratings}
        self._size += len(data)
        self._tail = data[-_TAIL_BYTES:] if _can_grow(data[:4], data[-1:]) else b""


def _can_grow(start: bytes, end: bytes) -> bool:
    """Whether lines of UTF-8 can simply be put after a file's last byte."""
    return end == b"\n" and json.detect_encoding(start).startswith("utf-8")


def _ends(path: Path) -> tuple[bytes, bytes]:
    with path.open("rb") as stream:
        start = stream.read(4)
        stream.seek(-1, os.SEEK_END)
        return start, stream.read()


def append(path: StrPath, additions: Iterable[Item | Rating]) -> None:
    """Add to a ratings file, or start one. When this returns, the additions are on the disk."""
    target = Path(path).resolve()
    lines = "".join(_line(_item_record(new) if isinstance(new, Item) else _rating_record(new)) for new in additions)
    try:
        with FileLock(target.with_name(f".{target.name}.lock"), timeout=_LOCK_SECONDS):
            if not target.exists():
                write_atomically(path, _line({"format": FORMAT, "version": VERSION}) + lines)
            elif not is_ratings_file(path):
                raise FileError(f"{path}: this is not a ratings file, so nothing was added to it")
            elif _can_grow(*_ends(target)):
                with target.open("ab") as stream:
                    stream.write(lines.encode())
                    stream.flush()
                    os.fsync(stream.fileno())
            else:
                write_atomically(path, _whole_lines(decode(target.read_bytes(), str(path)))[0] + lines)
    except Timeout:
        raise FileError(f"{path}: another program has held the file for {_LOCK_SECONDS} seconds") from None
    except OSError as error:
        raise FileError(f"{path}: cannot write: {error.strerror or error}") from None


def _whole_lines(text: str) -> tuple[str, str]:
    """The complete records, and what is left of a write that was cut short and so never reported as saved."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    before, end, last = text.rpartition("\n")
    try:
        json.loads(last)
    except (ValueError, RecursionError):
        return before + end, last.strip()
    return text + "\n", ""


def _line(record: dict[str, Any]) -> str:
    # ASCII only, so that a line cut short at any byte still decodes.
    return json.dumps(record, separators=(",", ":")) + "\n"


def _rating_record(rating: Rating) -> dict[str, Any]:
    value = int(rating.value) if float(rating.value).is_integer() else rating.value
    record = {"alternative": rating.alternative, "judge": rating.judge, "rating": value}
    return record | {"model_labelled": True} if rating.model_labelled else record


def _rating(record: object) -> Rating:
    match record:
        case {"alternative": str(alternative), "judge": str(judge), "rating": value, **rest}:
            if isinstance(value, bool) or not isinstance(value, int | float) or not WORST <= value <= BEST:
                raise ValueError(f'"rating" must be a number from {WORST} to {BEST}, not {quoted(json.dumps(value))}')
            if not isinstance(mark := rest.get("model_labelled", False), bool):
                raise ValueError('"model_labelled" must be true or false')
            return Rating(alternative, judge, float(value), mark)
    raise ValueError('expected a turn with its "alternatives", or a "rating" with its "alternative" and "judge"')


def _item_record(item: Item) -> dict[str, Any]:
    """A turn's alternatives are made of the same few nodes, so their trees hold numbers into one table of labels."""
    labels: dict[tuple[str, ...], int] = {}

    def packed(tree: Outline) -> object:
        number = labels.setdefault(tree.labels, len(labels))
        return [number, *map(packed, tree.children)] if tree.children else number

    alternatives = [
        {"id": name, "text": example.text, "prior": example.prior}
        | {key: packed(tree) for key, tree in (("sp_tree", example.sp_tree), ("dsynts", example.dsynts)) if tree}
        for name, example in item.alternatives.items()
    ]
    return {"id": item.id, "turn": turn_record(item.turn), "labels": list(labels), "alternatives": alternatives}


def _item(record: object) -> Item:
    match record:
        case {"id": str(name), "turn": dict(turn), "labels": list(table), "alternatives": list(alternatives)}:
            labels = [Outline.from_json([entry]).labels for entry in table]
            return Item(name, read_turn(turn), dict(_alternative(entry, labels) for entry in alternatives))
    raise ValueError('a turn\'s line needs "id", "turn", "labels" and "alternatives"')


def _alternative(record: object, labels: list[tuple[str, ...]]) -> tuple[str, Example]:
    match record:
        case {"id": str(name), "text": str(text), "prior": int() | float() as prior, **trees} if abs(prior) < 1e100:
            sp_tree, dsynts = (_tree(trees[key], labels, 0) if key in trees else None for key in ("sp_tree", "dsynts"))
            return name, Example(text, sp_tree, dsynts, float(prior))
    raise ValueError('an alternative needs an "id", a "text" and a finite "prior"')


def _tree(node: object, labels: list[tuple[str, ...]], depth: int) -> Outline:
    if depth > _MAX_DEPTH:
        raise ValueError(f"a tree is more than {_MAX_DEPTH} levels deep")
    match node if isinstance(node, list) else [node]:
        case [int(number), *children] if 0 <= number < len(labels):
            return Outline(labels[number], tuple(_tree(child, labels, depth + 1) for child in children))
    raise ValueError('a tree must be a position in "labels", or a list of one and its children')
