"""Keeping a turn's own words from the endpoint.

A draft has holes for its values, but it can still hold words that came with the turn: the keys of a record, the name
of a tool or of an argument. So only words that the grammars and schemas have are sent, and any other becomes a hole.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, groupby

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import MAX_NAME_LENGTH
from nlgpipe.errors import NlgError
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.realizers.llm.prompt import read_data

# A word, without the marks around it. An address or a dotted path is one word.
_WORD = re.compile(r"""([^\s.,;:!?()"“”$%£€–—](?:\S*[^\s.,;:!?()"“”])?)""")
_LETTERS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# What a programmer calls a field, and "Mark Price" or "room 12" is not
_FIELD_NAME = re.compile(r"[A-Za-z_.-]*|[a-z _.-]*")
_MARKUP = frozenset("*_`#<>[]|\\/@^~=")


class Vocabulary:
    """The words that may be sent: those written in a grammar or a schema, in any of their forms."""

    def __init__(self, grammar: Grammar) -> None:
        listed = read_data("vocabulary")
        self.lexicon, self._clitics = grammar.lexicon, listed["clitics"]
        texts = [*listed["words"], *(text for root in grammar.roots for text in _texts_of(root))]
        slots: list[SchemaSlot] = []
        for service in grammar.services.values():
            texts += (service.name, service.description)
            slots += service.slots
            for intent in service.intents:
                texts += (intent.name, intent.description, intent.title)
                slots += filter(None, (*intent.slots, intent.response))
        texts += _slot_texts(slots)
        self._names = {text for text in texts if len(text) <= MAX_NAME_LENGTH}
        self._words = {form for word in set(words_in(" ".join(texts))) for form in self.forms(word)}

    def has(self, word: str) -> bool:
        return bool(self.lexicon.language.category_of(word)) or not self._words.isdisjoint(self.forms(word))

    def is_data(self, name: str) -> bool:
        """Whether a name that nobody declared looks like data, so that even its ordinary words are not sent."""
        return name not in self._names and not _FIELD_NAME.fullmatch(name)

    def forms(self, word: str) -> set[str]:
        return {word, *self.lexicon.lemmas(word).values()}

    def parts(self, word: str) -> list[str]:
        """In lower case and without clitics: "Non-stop" has "non" and "stop", and "doesn't" has "does"."""
        word = word.lower()
        clitic = next((clitic for clitic in self._clitics if word.endswith(clitic)), "")
        return [part for part in word.removesuffix(clitic).split("-") if part]


class MaskedDraft:
    """`text` is the draft as it is sent. The holes for its masked words are numbered after those of the values."""

    def __init__(self, draft: Wording, text_plan: TextPlan, vocabulary: Vocabulary) -> None:
        self.text_plan, self.holes, self._vocabulary = text_plan, set(draft.holes), vocabulary
        slots = [(act.slot, act.values) for act in text_plan.acts if act.slot]
        names = {name for act in text_plan.acts for name in (act.domain.name, act.intent.name if act.intent else "")}
        odd = [name for name in (*names, *(slot.name for slot, _ in slots)) if vocabulary.is_data(name)]
        self._private = {form for word in words_in(" ".join(odd)) for form in vocabulary.forms(word)}
        # A value that has a phrase of its own is in the draft as words.
        self._categories = [v.kind.name for slot, values in slots for v in values if v.kind.name in slot.categories]
        values = (value.number for act in text_plan.acts for value in act.values if value.number is not None)
        self._numbers = count(max(values, default=-1) + 1)
        self._masked: dict[str, int] = {}
        parts = (piece for part in draft.parts for piece in (self._pieces(part) if isinstance(part, str) else [part]))
        self.text = str(Wording(tuple(parts)))

    def name(self, name: str) -> str:
        """A slot's or an intent's name as words, or nothing if any of them is masked."""
        words = list(words_in(name))
        return " ".join(words) if not self._vocabulary.is_data(name) and all(map(self._is_public, words)) else ""

    def restored(self, text: str) -> Wording | None:
        """A model's text with the masked words back in it. None if it has markup, or holes that the draft lacks."""
        try:
            wording = Wording.parse(text, language=self._vocabulary.lexicon.language)
        except ValueError:
            return None
        words = {number: word for word, number in self._masked.items()}
        literal = "".join(part for part in wording.parts if isinstance(part, str))
        is_plain = text.isprintable() and _MARKUP.union("{}").intersection(literal) <= set(self.text) - set("{}")
        if not is_plain or set(wording.holes) - self.holes != words.keys():
            return None
        values = [words.get(number, "") for number in range(max(words, default=-1) + 1)]
        parts = (
            Wording((part,)).fill(values)[0] if isinstance(part, Hole) and part.value in words else part
            for part in wording.parts
        )
        # Parsing it again joins the pieces of text.
        return Wording.parse(str(Wording(tuple(parts))), language=self._vocabulary.lexicon.language)

    def _pieces(self, text: str) -> Iterator[str | Hole]:
        """Masked words that stand side by side share a hole."""
        pieces = _WORD.split(text)
        masked = [bool(index % 2) and not self._is_public(piece) for index, piece in enumerate(pieces)]
        for index in range(2, len(pieces) - 1, 2):
            masked[index] = masked[index - 1] and masked[index + 1] and pieces[index] == " "
        for is_masked, run in groupby(zip(masked, pieces, strict=True), lambda pair: pair[0]):
            words = "".join(piece for _, piece in run)
            if is_masked and words not in self._masked:
                self._masked[words] = next(self._numbers)
            yield Hole(self._masked[words]) if is_masked else words

    def _is_public(self, word: str) -> bool:
        vocabulary = self._vocabulary
        return all(
            vocabulary.lexicon.language.category_of(part)
            or (
                vocabulary.has(part)
                and self._private.isdisjoint(vocabulary.forms(part))
                and not any(key(part) in category for category in self._categories if len(part) > 2 or part == category)
            )
            for part in vocabulary.parts(word)
        )


def words_in(text: str) -> Iterator[str]:
    return (word.lower() for word in _LETTERS.findall(text))


def _texts_of(element: Element) -> Iterator[str]:
    """Examples and lexicons are left out: they name people, places and illnesses that no phrase says."""
    if element.tag not in ("example", "lexicon"):
        yield from (element.text, *element.attributes.values())
        yield from (text for child in element.children for text in _texts_of(child))


def _slot_texts(slots: list[SchemaSlot]) -> Iterator[str]:
    """Those of the slots and of all their fields. Equal slots are read once, since a type can hold itself."""
    seen = set()
    while slots:
        if (slot := slots.pop()) not in seen:
            seen.add(slot)
            yield from (slot.name, slot.description, slot.title, slot.unit, slot.kind)
            # A field that cannot be read is reported to the turn that needs it.
            with suppress(NlgError):
                slots += slot.fields
