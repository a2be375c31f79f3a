"""Rating in the terminal. Each rating is saved as it is given, so a judge can stop at any time."""

import getpass
from pathlib import Path
from typing import TextIO

from nlgpipe.errors import OptionError
from nlgpipe.ranking.ratings import store
from nlgpipe.ranking.ratings.collection import BEST, WORST, Item, Rating
from nlgpipe.ranking.ratings.sheet import context_of, meaning_of
from nlgpipe.ranking.ratings.tables import read_number

_KEYS = f"Type {WORST} (bad) to {BEST} (good). Enter skips, b goes back, q stops."


def rate(path: Path, judge: str, keys: TextIO, screen: TextIO, *, model_labelled: bool = False) -> None:
    """Ask about each alternative that this judge has not rated. No other judge's ratings are shown."""
    collection = store.load(path)
    done = collection.by_judge().get(judge, {})
    queue = [(item, name) for item in collection.items for name in item.shuffled(judge) if name not in done]
    total = len(collection.alternatives())
    position, shown = 0, None
    if queue:
        print(_KEYS, file=screen)
    while position < len(queue):
        item, name = queue[position]
        if item is not shown:
            print(_heading(shown := item), file=screen)
        text = printable(item.alternatives[name].text)
        print(f"\n  {text}\n[{len(done)} of {total} rated] > ", end="", file=screen, flush=True)
        answer = _answer(keys)
        if answer == "q":
            break
        if answer in ("", "b"):
            position = max(0, position + (-1 if answer else 1))
        elif (value := read_number(answer)) is not None and WORST <= value <= BEST:
            store.append(path, [Rating(name, judge, value, model_labelled)])
            done[name] = value
            position += 1
        else:
            print(_KEYS, file=screen)
    print(f"\n{printable(judge)} has rated {len(done)} of {total} alternatives in {path}", file=screen)


def login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise OptionError("say who is rating, with --judge NAME") from None


def _heading(item: Item) -> str:
    earlier = [f"Earlier: {printable(text)}" for text in context_of(item.turn)]
    return "\n".join(["", "-" * 60, *earlier, f"To say:  {printable(meaning_of(item.turn))}"])


def _answer(keys: TextIO) -> str:
    try:
        return (keys.readline() or "q").strip().lower()
    except KeyboardInterrupt:
        return "q"
    except UnicodeDecodeError:
        return "?"


def printable(text: str) -> str:
    """Text on one line, with no character that a terminal would act on."""
    return "".join(c if c.isprintable() else " " if c.isspace() else repr(c)[1:-1] for c in text)
