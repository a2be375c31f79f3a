"""The words that a schema and its guesses give each entry. A phrase may use them without claiming anything new."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

from nlgpipe.acts.names import key
from nlgpipe.check.cues import Cues
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import Service
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en.tagging import Sentence, TaggedWord
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.tools.learning.alignment import Aligned

Stems = frozenset[str]

_RATE = re.compile(r"\bper[ -]([a-z]+)")
_WORD = re.compile(r"\b[a-z]{3,}\b")
_OPEN_CLASSES = frozenset(("N", "NS", "ADJ", "VERB", "PASSIVE", "VB", "VBZ", "VBD", "VBN", "VBG"))


def has_content(word: TaggedWord) -> bool:
    return not word.tags.isdisjoint(_OPEN_CLASSES) and "AUX" not in word.tags


class Vocabulary:
    """Words are compared by their stems, which are their lemmas and the synonyms of those.

    `names` has the stems of each entry's name and noun, and `described` those of its description and phrases too.
    `rates` has the "night" of a price per night, and `known` the words that are no typos, dictionary or not.
    """

    def __init__(
        self, grammar: Grammar, cues: Cues, service: Service, declaration: Element, examples: Sequence[Aligned]
    ) -> None:
        self._lexicon, self._cues, self._words_of = grammar.lexicon, cues, grammar.records.words_of
        self.stems = cache(self._stems)
        self._neutral: dict[tuple[ActType, Slot | None], Stems] = {}
        self.light = self.of_texts(cues.light)
        descriptions = {key(slot.name): slot.description for slot in service.slots}
        descriptions |= {key(intent.name): intent.description for intent in service.intents}
        self.has_schema = bool(service.description or any(descriptions.values()))
        self.names: dict[tuple[str, str], Stems] = {}
        self.described: dict[tuple[str, str], Stems] = {}
        self.rates: dict[str, str] = {}
        for entry in declaration.all("slot", "intent"):
            name = key(entry["name"])
            own = self.names[entry.tag, name] = self.of_texts([entry["name"], entry["noun"]])
            texts = [descriptions.get(name, ""), entry["unit"], *(child.text for child in entry.children)]
            self.described[entry.tag, name] = own | self.of_texts(texts)
            if rate := _RATE.search(" | ".join([" ".join(self._words_of(entry["name"])), entry["noun"], *texts])):
                self.rates[name] = rate[1]
        intents = (stems for (tag, _), stems in self.described.items() if tag == "intent")
        self.of_domain = self.of_texts([service.name, service.description, declaration["thing"]]).union(*intents)
        uses = Counter(word for text in {a.marked for a in examples} for word in set(_WORD.findall(text)))
        trusted = (*descriptions.values(), *(aligned.marked for aligned in examples if aligned.example.template))
        words = (*_WORD.findall(" ".join(trusted)), *(word for word, count in uses.items() if count > 1))
        self.known = frozenset(word.removesuffix("s") for word in chain(words, *self.names.values()))

    def of_texts(self, texts: Iterable[str]) -> Stems:
        words = (word for text in texts for piece in re.findall(r"\w+", text) for word in self._words_of(piece))
        return frozenset(stem for word in words for stem in self.stems(word))

    def neutral(self, act: ActShape) -> Stems:
        """Words that state no fact in this act, and those that are known to say it."""
        if (act.type, act.slot) not in self._neutral:
            self._neutral[act.type, act.slot] = self._neutral_in(act)
        return self._neutral[act.type, act.slot]

    def _neutral_in(self, act: ActShape) -> Stems:
        phrases = (phrase for tag in ("neutral", "cue", "light") for phrase in self._cues.phrases(tag, [act]))
        forms = (term.name for form in act.type.forms for term in form.template.walk() if term.kind == "word")
        words = (*(word for phrase in phrases for word in phrase), *(() if act.slot else forms))
        return frozenset(stem for word in words for stem in self.stems(word))

    def is_praise(self, word: str) -> bool:
        entries = (entry for entry in self._cues.all("neutral") if "positive" in entry.element.words("style"))
        return any((word,) in entry.phrases for entry in entries)

    def is_obtaining(self, word: str) -> bool:
        """Whether it is a form of a verb such as "book", which any task may be said with."""
        return "obtain" in self._lexicon.above(self._lexicon.lemmas(word).get("verb", ""), "verb")

    def is_vague(self, noun: str) -> bool:
        """Whether it could stand for any domain's thing, as "option" can."""
        return any((noun,) in entry.phrases for entry in self._cues.all("things"))

    def is_of_domain(self, word: str) -> bool:
        return not self.stems(word).isdisjoint(self.of_domain)

    def overlap(self, words: Sentence, slot: str) -> int:
        """How many of the words are the slot's. Those of its name count twice."""
        stems = [self.stems(word.text) for word in words if has_content(word) and "THING" not in word.tags]
        sets = (self.names["slot", key(slot)], self.described["slot", key(slot)])
        return sum(not own.isdisjoint(word) for own in sets for word in stems)

    def _stems(self, word: str) -> Stems:
        pieces = (word.lower(), *word.lower().split("-"))
        lemmas = {lemma for piece in pieces for lemma in (piece, *self._lexicon.lemmas(piece).values())}
        return frozenset(self._cues.synonyms.get(lemma, (lemma,))[0] for lemma in lemmas)
