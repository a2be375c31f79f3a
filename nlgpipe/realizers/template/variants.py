"""Choosing among templates by locale, and among their `<say>`s by CLDR's plural categories."""

import re
from collections.abc import Collection, Mapping, Sequence

from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.locales import ENGLISH, cldr, is_english, lookup_order, plural_category, read_locale
from nlgpipe.planning.records.text import InnerSpan

# For some of a template's acts, by their numbers, the categories of which its value must have one
Plurals = Mapping[int, frozenset[str]]

# The classes of a `Variant` besides the plural categories: exactly 1, and a record's value that has English in it
JUST_ONE, HAS_ENGLISH = "1", "english"

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_WORD = re.compile(r"\b(?!(?:and|or)\b)[a-z]+")


def locale_of(element: Element, inherited: str) -> str:
    try:
        return read_locale(element["locale"]) if element["locale"] else inherited
    except TurnError as error:
        raise element.error(str(error)) from None


def locales_for(tag: str, written: Collection[str]) -> list[str]:
    """Those of the templates' locales that serve a tag, the nearest first. "" is English that names no locale.

    If none of them is the tag or a shorter form of it, the first in the same language serves.
    """
    order = [*lookup_order(tag or ENGLISH), *([""] if is_english(tag) else [])]
    language = (tag or ENGLISH).partition("-")[0]
    others = [locale for locale in written if locale.partition("-")[0] == language]
    return [locale for locale in order if locale in written] or others[:1]


def categories_in(say: Element, locale: str) -> list[tuple[str, str]]:
    """The slot, which may be empty, and the category of each word in `plural="few many"` or `plural="days=one"`."""
    pairs = [word.rpartition("=")[::2] for word in say.words("plural")]
    for _, category in pairs:
        known = [name for name in _CATEGORIES if name in {*cldr(locale or ENGLISH).plural_form.tags, "other"}]
        if category not in known:
            hint = (
                f"; its categories are {', '.join(known)}" if category in _CATEGORIES else suggestion(category, known)
            )
            raise say.error(f"{quoted(category)} is not a plural category of {locale or 'English'}{hint}")
    return pairs


def value_class(locale: str, value: str, spans: Sequence[InnerSpan], *, by_plural: bool) -> str:
    """What a `Variant` holds for a value. The usual one, "other", is empty."""
    if spans and not is_english(locale):
        ends = [0, *(span[2] for span in spans)]
        starts = [*(span[1] for span in spans), len(value)]
        if any(_WORD.search(value[end:start]) for end, start in zip(ends, starts, strict=True)):
            return HAS_ENGLISH
    if value == "1":
        return JUST_ONE
    return plural_category(locale or ENGLISH, value).replace("other", "") if by_plural else ""


def plural_fit(plurals: Plurals, classes: Sequence[str], locale: str) -> int | None:
    """How many conditions the acts' classes meet by name, or None if one fails. As in ICU, "other" takes any number."""
    met = 0
    for index, wanted in plurals.items():
        if is_english(locale):
            # English may stand in for a language in which 21 is "one".
            category = "one" if classes[index] == JUST_ONE else "other"
        else:
            category = plural_category(locale, "1") if classes[index] == JUST_ONE else classes[index] or "other"
        if category not in wanted and "other" not in wanted:
            return None
        met += category in wanted and category != "other"
    return met
