"""The errors a user can cause. Each message says where, what and, if it can, what next."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class NlgError(Exception):
    """Base of every error that bad input causes. The CLI prints these without a traceback."""


class TurnError(NlgError, ValueError):
    """A turn cannot be read or said."""


class FileError(NlgError):
    """A file is missing, unreadable or not in its format."""


class GrammarError(FileError):
    """A grammar, schema or template file is wrong."""


class OptionError(NlgError, ValueError):
    """An option names something that does not exist, or is out of range."""


def quoted(text: object, limit: int = 60) -> str:
    """User text for a message: in quotes, on one line and of bounded length."""
    shown = str(text)
    shown = shown if len(shown) <= limit else shown[:limit] + "…"
    return '"' + "".join(c if c.isprintable() else repr(c)[1:-1] for c in shown) + '"'


def suggestion(name: str, valid: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest valid one, or the choices if they are few."""
    from difflib import get_close_matches

    by_lowercase = {choice.lower(): choice for choice in valid}
    if nearest := get_close_matches(name.lower()[:100], by_lowercase, n=1):
        return f'; did you mean "{by_lowercase[nearest[0]]}"?'
    if 0 < len(by_lowercase) <= 12:
        return f"; the choices are {', '.join(by_lowercase.values())}"
    return ""


def missing_extra(package: str, extra: str) -> OptionError:
    return OptionError(f'this needs {package}; in a clone of nlgpipe, run: pip install ".[{extra}]"')


@contextmanager
def imports_of(extra: str) -> Iterator[None]:
    """A package that is found missing inside is reported with the extra that brings it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise missing_extra(str(error.name), extra) from None
