"""Finding a turn's values in a finished text, also where a date, an amount or a small number is written another way."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from itertools import islice, permutations, product
from typing import NamedTuple

from nlgpipe.acts.typed import Moment, spoken_moment
from nlgpipe.lang.en.terms import LINKS, WEEKDAYS, Term, agree, terms_of
from nlgpipe.lang.wording import Wording

_MOST_READINGS = 6
_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])|(?<=[^\W\d]-)")


class Place(NamedTuple):
    """`text[start:end]` says the value with this `number`."""

    start: int
    end: int
    number: int


def find_values(text: str, values: Sequence[str], now: datetime | None = None) -> list[Place]:
    """Every place that says a value, from left to right. Places of equal values all have the first one's number.

    Where places overlap the longer one stands, so "3" is not found in "March 3" if that is a value too.
    """
    terms, found, seen = terms_of(text), set(), set()
    for number, value in enumerate(values):
        if value.strip() and value.lower() not in seen:
            seen.add(value.lower())
            found |= {(place, 0, number) for place in _literal_places(text, value)}
            for wanted in _writings(value, now):
                whole = (place for place in _places(terms, wanted) if not _INSIDE_A_WORD.match(text, place[0]))
                found |= {(_with_weekday(text, place, value), 1, number) for place in whole}
    places: list[Place] = []
    taken: set[int] = set()
    for (start, end), _, number in sorted(found, key=lambda entry: (entry[0][0] - entry[0][1], *entry[1:], entry[0])):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            places.append(Place(start, end, number))
    return sorted(places)


def wordings_of(
    text: str, values: Sequence[str], names: Collection[int] = (), now: datetime | None = None
) -> list[Wording]:
    """The text with a hole for each value that it says: "It is $12." gives "It is {0}."

    There are several readings, the likeliest first, if values are equal or one is found twice, as 1 is in "this one
    has one room". Only `names` get a hole wherever they stand.
    """
    places = find_values(text, values, now)
    choices = []
    for first in dict.fromkeys(place.number for place in places):
        equals = [number for number, value in enumerate(values) if value.lower() == values[first].lower()]
        # Digits are more surely the value than a word is.
        own = sorted((p for p in places if p.number == first), key=lambda p: not text[p.start].isdigit())
        choices.append(list(islice(_assignments(own, equals, first in names), _MOST_READINGS)))
    readings = islice(product(*choices), _MOST_READINGS)
    return [_with_holes(text, sorted(place for some in reading for place in some)) for reading in readings]


def _assignments(places: Sequence[Place], numbers: Sequence[int], is_name: bool) -> Iterator[list[Place]]:
    if len(places) < len(numbers):
        for chosen in permutations(numbers, len(places)):
            yield [place._replace(number=number) for place, number in zip(places, chosen, strict=True)]
    elif is_name and len(numbers) == 1:
        yield list(places)
    else:
        for some in permutations(places, len(numbers)):
            yield [place._replace(number=number) for place, number in zip(some, numbers, strict=True)]


def _with_holes(text: str, places: Sequence[Place]) -> Wording:
    def escaped(literal: str) -> str:
        return literal.replace("{", "{{").replace("}", "}}")

    template, position = "", 0
    for start, end, number in places:
        template, position = f"{template}{escaped(text[position:start])}{{{number}}}", end
    return Wording.parse(" ".join((template + escaped(text[position:])).split()))


def _literal_places(text: str, value: str) -> Iterator[tuple[int, int]]:
    """As whole words and whole numbers: "5" is not in "5.5", "-5" or "A-5"."""
    before = r"(?<!\w)(?<!\d[.,:])(?<![^\W\d]-)(?<!\s[-−])" if value[0].isalnum() else ""
    after = r"(?!\w)(?![.,:]\d)" if value[-1].isalnum() else ""
    return (found.span() for found in re.finditer(before + re.escape(value) + after, text, re.IGNORECASE))


def _writings(value: str, now: datetime | None) -> Iterator[list[Term]]:
    """The terms of each way to write a value. A day and a time may come in either order."""
    texts: list[str] = [value]
    if isinstance(value, Moment) and isinstance(moment := value.moment, date):
        texts.append(spoken_moment(moment))
        if now and abs(moment.toordinal() - now.toordinal()) < len(WEEKDAYS):
            clock = spoken_moment(moment.timetz()) if isinstance(moment, datetime) else ""
            texts.append(f"{list(WEEKDAYS)[moment.weekday()]} {clock}")
    for text in texts:
        every = terms_of(text)
        terms = [term for term in every if term.value not in LINKS or _is_capital(text, term)] or every
        # Codes such as "007" and versions such as "1.10.0" are not the numbers that they look like.
        if terms and not re.fullmatch(r"0\d+|\d+\.\d+\.\d.*", text):
            yield terms
            if len(terms) > 1 and terms[-1].kind == "time":
                yield [terms[-1], *terms[:-1]]


def _is_capital(text: str, term: Term) -> bool:
    """The "A" of "gate A" or "A12" is no article."""
    return text[term.start : term.end].isupper()


def _places(terms: Sequence[Term], wanted: Sequence[Term]) -> Iterator[tuple[int, int]]:
    for first, term in enumerate(terms):
        # "An hour" is "1 hour".
        if _says(wanted[0], term) or (len(wanted) > 1 and wanted[0].value == 1 and term.value in ("a", "an")):
            matched = [term]
            for later in islice(terms, first + 1, first + 4 * len(wanted)):
                if len(matched) < len(wanted) and _says(wanted[len(matched)], later):
                    matched.append(later)
                elif later.value not in LINKS:
                    break
            if len(matched) == len(wanted):
                yield min(term.start for term in matched), max(term.end for term in matched)


def _says(given: Term, said: Term) -> bool:
    if given.kind == "word" == said.kind and min(len(given.value), len(said.value)) > 2:
        return bool(given.value.removesuffix("s") == said.value.removesuffix("s"))
    return agree(given, said)


def _with_weekday(text: str, place: tuple[int, int], value: str) -> tuple[int, int]:
    """A date's own weekday adds nothing to it: "Monday, March 1"."""
    if isinstance(value, Moment) and isinstance(value.moment, date):
        name = list(WEEKDAYS)[value.moment.weekday()]
        if found := re.search(rf"\b{name},? $", text[: place[0]], re.IGNORECASE):
            return found.start(), place[1]
    return place
