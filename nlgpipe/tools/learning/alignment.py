"""An example with its values found, and its words tagged."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime
from itertools import count

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.acts.typed import read_now
from nlgpipe.check.finding import wordings_of
from nlgpipe.errors import TurnError
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.en.tagging import Encoded, Sentence, TaggedWord, sentences_of
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.planning.text.splitting import split
from nlgpipe.tools.learning.examples import PLACEHOLDER, Example

MAX_TEXT_LENGTH = 2000

_HOLE = re.compile(r"\{\{|\}\}|\{(\d+)\}")
# Unlike each other, and unlike the numbers that a template may hold itself
_FIRST_SAMPLE = 731


@frozen(eq=False)
class Aligned:
    """`marked` is the text with `{0}` for the turn's first value. `unsure` are values whose place is not known."""

    example: Example
    turn: Turn
    now: datetime | None
    acts: tuple[ActShape, ...]
    slots: Sequence[str]
    marked: str
    unsure: frozenset[int]

    @property
    def shown(self) -> str:
        """The text with `{slot}` for each value, since a log's values are somebody's data."""
        return _HOLE.sub(lambda found: f"{{{self.slots[int(found[1])]}}}" if found[1] else found[0][0], self.marked)

    def tagged(
        self, domain: Domain, known: Collection[str], goals: Collection[DSyntS], is_of_slot: Callable[[str], bool]
    ) -> "Tagged":
        text = self.marked
        for act in self.acts:
            if len(numbers := [str(value.number) for value in act.values if value.number is not None]) > 1:
                hole = rf"\{{(?:{'|'.join(numbers)})\}}"
                text = re.sub(rf"(?:{hole}(?:,? (?:and|or) |, ))+(?={hole})", "", text)
        lexicon = domain.lexicon
        objects = (target for goal in goals if (target := goal.child("II")) and target.category == "noun")
        heads = {lexicon.head_of(target.lemma): "TASK" for target in objects}
        verbs = {goal.lemma for goal in goals}
        heads |= {lexicon.head_of(domain.thing.lemma): "THING"} if domain.named else {}

        plurals: list[str] = []

        def with_tags(word: TaggedWord) -> TaggedWord:
            if word.value is not None:
                return word._replace(tags=frozenset(self._value_tags(word.value, word.text, domain)))
            head = heads.get(lexicon.singular(word.text) or word.text, "")
            is_doing = lexicon.lemmas(word.text).get("verb") in verbs
            plurals.extend([head] * ("NS" in word.tags))
            is_other = plurals and plurals[-1] != "THING"
            is_owner = word.text.endswith("'s") and heads.get(word.text[:-2]) == "THING"
            tags = {
                head,
                "DOING" * is_doing,
                "ELSE" * bool(is_other),
                "OWNER" * is_owner,
                "SLOT" * is_of_slot(word.text),
            }
            return word._replace(tags=word.tags | (tags - {""}))

        return Tagged([tuple(map(with_tags, sentence)) for sentence in sentences_of(text, lexicon, known)])

    def _value_tags(self, number: int, written: str, domain: Domain) -> Iterator[str]:
        act, value = next((a, v) for a in self.acts for v in a.values if v.number == number)
        assert act.slot
        slot = domain.slots.get(key(act.slot.name), act.slot)
        if written == "X" and slot.type.numeric and value.kind.name in ("one", "many", "zero"):
            yield from ("NUM", "ONE") if value.kind.singular else ("NUM",)
        if slot.type.numeric:
            yield "AMOUNT"
        if written == "X" and (slot.type.numeric or (slot.values and all(map(str.isdigit, slot.values)))):
            yield "DIGITS"
        if slot.type.counts:
            yield "COUNTS"
        if "-" in written:
            yield "AFFIX"
        if slot.identifies:
            yield "NAME"
        if slot.type.name == "result-count":
            yield "COUNT"


class Tagged:
    """An example's sentences, in which any value can be made the X of the patterns."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self.sentences = sentences

    def around(self, value: int | None) -> Iterator[Encoded]:
        """The sentences that have the value, or all for None."""
        for sentence in self.sentences:
            if value is None or any(word.value == value for word in sentence):
                yield Encoded([_in_focus(word, value) for word in sentence])


def _in_focus(word: TaggedWord, value: int | None) -> TaggedWord:
    return word if word.value is None else word._replace(tags=word.tags | {"X" if word.value == value else "Y"})


def align(example: Example, grammar: Grammar, domain: Domain) -> Aligned:
    """Raises TurnError with the reason why the example cannot be used."""
    if not example.text:
        raise TurnError('it has no "text"')
    if len(example.text) > MAX_TEXT_LENGTH:
        raise TurnError(f"its text is over the limit of {MAX_TEXT_LENGTH:,} characters")
    turn, text = _with_samples(example, domain) if example.template else (example.turn, example.text)
    now = None if turn.now is None else read_now(turn.now)
    parts = split(turn, grammar, domain.name, now)
    wording = wordings_of(text, parts.values, now=now)[0]
    # A zero or a category may be put into other words: "free", "in first class".
    stated = (
        v
        for a in parts.shape.acts
        for v in a.values
        if not (v.kind.name in ("zero", "one") or (a.slot and a.slot.values))
    )
    if missing := [v.number for v in stated if v.number is not None and v.number not in wording.holes]:
        raise TurnError(f"its text lacks the value of {parts.slots[missing[0]]}")
    texts = Counter(value.casefold() for value in parts.values)
    unsure = frozenset(number for number, value in enumerate(parts.values) if texts[value.casefold()] > 1)
    unsure |= frozenset(range(len(parts.values))).difference(wording.holes)
    return Aligned(example, turn, now, parts.shape.acts, parts.slots, str(wording), unsure)


def _with_samples(example: Example, domain: Domain) -> tuple[Turn, str]:
    """A template with a made-up value for each placeholder. `{count}=1` in an act gives the value to take."""
    samples: dict[str, str] = {}
    numbers = count(_FIRST_SAMPLE)

    def filled(act: Act, value: str) -> str:
        if not (found := PLACEHOLDER.match(value)):
            return value
        slot = domain.slots.get(key(act.slot or ""))
        sample = f"{next(numbers)}" if key(act.slot or "") == "count" or (slot and slot.type.numeric) else ""
        sample = "1" if value.endswith("}=1") else sample or f"Sample{next(numbers)}"
        return samples.setdefault(found[1], sample)

    acts = tuple(evolve(act, values=tuple(filled(act, value) for value in act.values)) for act in example.turn.acts)
    text = PLACEHOLDER.sub(lambda found: samples.get(found[1], found[0]), example.text)
    return evolve(example.turn, acts=acts), text
