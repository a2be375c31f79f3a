"""Codes, phone numbers, e-mail addresses and URLs, cut into the pieces in which they are said."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

# In a code, a word in lower case between separators is said as a word: "mia_li_3668".
_CODE_PART = re.compile(r"((?<![^\W_])(?=[a-zA-Z]{0,30}[aeiouy])[A-Za-z][a-z]{1,30}(?![^\W_])|\s+)")
_SECTION = re.compile(r"([^\W_]*)([\W_]*)")
_LINK_PART = re.compile(r"([^\W\d_]+)|(\d+)|(\S)")
_COUNTRY = re.compile(r"(?<=\.)[a-z]{2}(?=/|$)")
_LONE_A = re.compile(r"\bA(?= )")
_LABEL_PART = re.compile(r"(\d{1,4})|([A-Za-z][a-z]+)|((?<=\d)\.(?=\d))|(\S)", re.ASCII)
_PHONE = re.compile(
    r"(\+?[\d(][\d ().\-–/]{1,28}\d)(?:,? ?(?:x|ext\.?|extension) ?(\d{1,7}))?", re.ASCII | re.IGNORECASE
)
_NOT_DIGITS = re.compile(r"[^\d+]+")
_VOWEL = re.compile(r"[^b-df-hj-np-tv-xz]", re.IGNORECASE)
_UNGROUPED = 5
# So many leading characters of a phone number settle where it is divided.
_PREFIX = 6


def groups_of(run: str) -> list[str]:
    """A long run of characters in fours if they come out even, and else in threes with no character left alone."""
    if len(run) <= _UNGROUPED:
        return [run]
    size = 4 if len(run) % 4 == 0 else 3
    groups = [run[start : start + size] for start in range(0, len(run), size)]
    return [*groups[:-2], groups[-2] + groups[-1]] if len(groups[-1]) == 1 else groups


def code_parts(code: str) -> list[tuple[str, bool]]:
    """All of a code's text, in parts, each with whether it is spelled out."""
    if code.isalnum() and (code.isupper() or code.isdecimal()):
        return [(code, True)]
    return [(part, index % 2 == 0) for index, part in enumerate(_CODE_PART.split(code)) if part]


def code_groups(run: str) -> list[str]:
    """A long run of characters in groups, each with the marks that follow it: "AB12-", "345", "678"."""
    if run.isalnum() or len(run) <= _UNGROUPED + 1:
        return groups_of(run) if run.isalnum() else [run]
    groups = []
    for characters, marks in _SECTION.findall(run)[:-1]:
        groups += groups_of(characters)
        groups[-1] += marks
    return groups


def phone_groups(text: str, region: str) -> tuple[list[str], str] | None:
    """A phone number's groups of digits, the first with any plus, and its extension. None if it is no phone number."""
    if not (found := _PHONE.fullmatch(text)):
        return None
    groups = [group for group in _NOT_DIGITS.split(found[1]) if group]
    if len(groups) == 1:
        number, groups = groups[0], []
        for size in _group_sizes(number[:_PREFIX].ljust(len(number), "5"), region):
            groups.append(number[:size])
            number = number[size:]
    return [part for group in groups for part in groups_of(group)], found[2] or ""


@lru_cache(8192)
def _group_sizes(number: str, region: str) -> list[int]:
    import phonenumbers

    style = (
        phonenumbers.PhoneNumberFormat.INTERNATIONAL if number[0] == "+" else phonenumbers.PhoneNumberFormat.NATIONAL
    )
    try:
        text = phonenumbers.format_number(phonenumbers.parse(number, region), style)
    except phonenumbers.NumberParseException:
        return [len(number)]
    # The library adds or drops a leading trunk or country code, but the digits that are said are those that were given.
    sizes, left = [], len(number)
    for group in reversed(_NOT_DIGITS.split(text.strip("("))):
        sizes.append(min(len(group), left))
        left -= sizes[-1]
    return [size for size in (left, *reversed(sizes)) if size]


class Speller:
    """Says characters by their names. `digits` has the word for each digit, and `symbols` those for marks."""

    def __init__(self, digits: list[str], symbols: Mapping[str, str]) -> None:
        self._symbols = symbols
        names = {str(digit): word for digit, word in enumerate(digits)}
        self._digits = str.maketrans(
            {digit: f"{word} " for digit, word in names.items()} | {"+": f"{symbols.get('+', '+')} "}
        )
        self._names = {**symbols, **names}

    def characters(self, text: str) -> str:
        """As in "B, seven, K"."""
        names = self._names
        return ", ".join([names.get(character) or character.upper() for character in text if not character.isspace()])

    def code(self, code: str) -> str:
        parts = code_parts(code)
        return ", ".join([self.characters(part) if spelled else part for part, spelled in parts if not part.isspace()])

    def phone(self, groups: list[str]) -> str:
        """As in "plus one, four one five"."""
        return ",".join(groups).translate(self._digits).replace(" ,", ", ").rstrip()

    def label(self, label: str, number: Callable[[str], str], point: str) -> str:
        """A seat, gate or version, whose numbers are said whole: "B, twelve", "two point ten"."""
        parts = _LABEL_PART.findall(label)
        said = (
            number(figure) if figure else word or (dot and point) or self.characters(other)
            for figure, word, dot, other in parts
        )
        return ", ".join(filter(None, said)).replace(f", {point}, ", f" {point} ")

    def link(self, link: str) -> str:
        """As in "ann dot lee at example dot com". Nobody says "https://" or a final slash."""
        words = []
        link = _COUNTRY.sub(lambda found: " ".join(found[0]), link.removeprefix("https://").removesuffix("/"))
        for word, digits, mark in _LINK_PART.findall(link):
            if word:
                words.append(word if len(word) > 1 and _VOWEL.search(word) else " ".join(word.upper()))
            else:
                words.append(digits.translate(self._digits).rstrip() or self._symbols.get(mark, mark))
        # Engines take an "A" for the article unless a pause follows.
        return _LONE_A.sub("A,", " ".join(words))
