"""The grammar's `<speech>` and `<spelling>`: pronunciations, the names of symbols and units, and British spellings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nlgpipe.acts.names import key
from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.types import read_pattern
from nlgpipe.grammar.xml import BUNDLED, Element, read_xml
from nlgpipe.lang.measures import Currency, Noun, Unit


class Pronunciation(NamedTuple):
    """A respelling, which any engine can read, and the sounds in IPA. One of the two may be empty."""

    say: str
    ipa: str


class SpeechRules:
    """The bundled rules, then those of the user's grammars, of which a later entry replaces an earlier one."""

    def __init__(self, own: Sequence[Element]) -> None:
        roots = [read_xml(BUNDLED / "speech" / "english.xml", validate=False), *own]

        def entries(section: str, tag: str) -> list[Element]:
            return [entry for root in roots for found in root.all(section) for entry in found.all(tag)]

        self._forms = {
            key(name): entry["speak"].strip() for entry in entries("speech", "slots") for name in entry.text.split()
        }
        self.symbols = {e["written"]: e["say"] for e in entries("speech", "symbol")}
        self.units = {
            symbol: unit for e in entries("speech", "unit") for unit in [_unit(e)] for symbol in e.words("written")
        }
        self.currencies = list(map(_currency, entries("speech", "currency")))
        self.names = {" ".join(e.words("written")).lower(): _pronunciation(e) for e in entries("speech", "name")}
        longest_first = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        self.name_pattern = re.compile(rf"(?<!\w)({longest_first})(?!\w)", re.IGNORECASE) if self.names else None
        self._spellings = list(map(_spelling, entries("spelling", "word")))[::-1]

    def form_of(self, words: Sequence[str]) -> str:
        """How a slot whose name has these words is spoken: "phone" for ("home", "phone", "number"). Else empty."""
        endings = ["".join(words[start:]) for start in range(len(words))]
        return next(filter(None, map(self._forms.get, [*endings, "".join(words[:1]) + "*"])), "")

    def british(self, word: str) -> str:
        """The British spelling of a word in lower case."""
        for pattern, spelling in self._spellings:
            if found := pattern.fullmatch(word):
                return found.expand(spelling)
        return word


def _unit(element: Element) -> Unit:
    if bool(element["name"]) == bool(element["say"]):
        raise element.error('a unit has either a "name" from CLDR, such as length-mile, or words in "say"')
    if not element["name"]:
        return Unit("", Noun(element["say"], element["plural"] or element["say"]))
    if not element.source.startswith("grammars/"):
        from babel import Locale

        if element["name"] not in (known := Locale("en").unit_display_names):
            raise element.error(f"CLDR has no unit {quoted(element['name'])}{suggestion(element['name'], known)}")
    return Unit(element["name"], None)


def _currency(element: Element) -> Currency:
    minor = Noun(element["minor"], element["minor-plural"] or element["minor"]) if element["minor"] else None
    major = Noun(element["say"], element["plural"] or element["say"])
    return Currency(element["symbol"], element.words("codes"), major, minor)


def _pronunciation(element: Element) -> Pronunciation:
    if not (element["say"] or element["ipa"]):
        raise element.error(f'the name {quoted(element["written"])} needs "say", a respelling, or "ipa"')
    return Pronunciation(element["say"], element["ipa"])


def _spelling(element: Element) -> tuple[re.Pattern[str], str]:
    pattern = read_pattern(element, element.text)
    try:
        pattern.sub(element["british"], "")
    except (re.error, IndexError) as error:
        raise element.error(f'"british" does not fit the pattern: {error}') from None
    return pattern, element["british"]
