"""BCP 47 tags, and what CLDR says of a locale's lists and plurals. Babel is imported on demand."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from nlgpipe.errors import TurnError, quoted

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"

# A language, a script, a region, and then variants and extensions, which change nothing here
_TAG = re.compile(r"([a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?)(?:-\w{5,8})*(?:-\w(?:-\w{1,8})+)?", re.ASCII)
_NUMBER = re.compile(r"[-+]?\d{1,30}(?:,\d{3}){0,9}(?:\.\d{1,30})?", re.ASCII)
_TAGS_KEPT = 256


def read_locale(tag: object) -> str:
    """The tag as it is usually written: "en-GB" for "en_gb". Raises TurnError."""
    if not isinstance(tag, str):
        raise TurnError(f'"locale" must be a BCP 47 tag, such as "en-GB", not {quoted(tag)}')
    if found := _canonical(tag[:100]):
        return found
    raise TurnError(f"unknown locale {quoted(tag)}; {_advice(tag[:100])}")


@lru_cache(_TAGS_KEPT)
def _canonical(tag: str) -> str | None:
    from babel import Locale, UnknownLocaleError

    if not (found := _TAG.fullmatch(tag.strip().lower().replace("_", "-"))):
        return None
    try:
        return str(Locale.parse(found[1], sep="-")).replace("_", "-")
    except (UnknownLocaleError, ValueError):
        return None


@lru_cache(_TAGS_KEPT)
def _advice(tag: str) -> str:
    """Names the tags that are spelled like this one, or whose language is called like it."""
    from difflib import SequenceMatcher, get_close_matches

    from babel.localedata import locale_identifiers

    tags = {name.lower().replace("_", "-"): name.replace("_", "-") for name in locale_identifiers()}
    names = {name.lower(): code.replace("_", "-") for code, name in cldr(ENGLISH).languages.items()}
    known = {name: code for name, code in names.items() if code.lower() in tags} | tags
    wanted = tag.strip().lower().replace("_", "-")
    same_language = [name for name in tags if name.partition("-")[0] == wanted.partition("-")[0]]
    near = sorted(
        same_language, key=lambda name: (name[:4] != wanted[:4], -SequenceMatcher(None, name, wanted).ratio())
    )[:5]
    near = (
        near or [name for name in known if wanted in name.split()][:3] or get_close_matches(wanted, known, cutoff=0.7)
    )
    if not near:
        return 'give a BCP 47 tag, such as "en-GB"'
    return "did you mean " + " or ".join(dict.fromkeys(f'"{known[name]}"' for name in near)) + "?"


@cache
def cldr(tag: str) -> "Locale":
    """Babel's data for a tag that `read_locale` gave."""
    from babel import Locale

    return Locale.parse(tag, sep="-")


def is_english(tag: str) -> bool:
    """No locale at all is English too."""
    return tag.partition("-")[0] in ("", ENGLISH)


def lookup_order(tag: str) -> list[str]:
    """The tag and its shorter forms, as in RFC 4647: "es-MX" and then "es"."""
    parts = tag.split("-")
    return ["-".join(parts[:size]) for size in range(len(parts), 0, -1)]


def inherits_from(tag: str, ancestor: str) -> bool:
    """Whether CLDR derives the locale from this other one: en-GB and en-IN come from en-001, and en-US does not."""
    from babel.core import get_global

    parents, name = get_global("parent_exceptions"), tag.replace("-", "_")
    while name and name != ancestor.replace("-", "_"):
        name = parents.get(name, "")
    return bool(name)


def plural_category(tag: str, value: str) -> str:
    """CLDR's category for a number, such as "few". Any other text is "other"."""
    if not _NUMBER.fullmatch(number := value.strip()):
        return "other"
    return str(cldr(tag).plural_form(Decimal(number.replace(",", "")) if not number.isdecimal() else int(number)))


@lru_cache(_TAGS_KEPT)
def list_separators(tag: str, size: int, *, alternatives: bool) -> list[str]:
    """What stands before, between and after the entries of a list: ["", ", ", " o ", ""] for three in Spanish."""
    from babel.lists import format_list

    return format_list(["\0"] * size, "or" if alternatives else "standard", cldr(tag)).split("\0")
