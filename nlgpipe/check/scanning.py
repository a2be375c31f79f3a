"""What a word means to the check, and what the words so far say about the next one.

The grammar's own sentences and a realizer's are read by the same steps, so that what is learned from the first
holds for the second.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from nlgpipe.check import words as w
from nlgpipe.check.cues import Cues
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.lexicon import Lexicon

START, AFTER_VALUE = "^", "{}"
# Endings of concepts: a verb in the past, and the noun that a question word asks for.
DONE, ASKED = "+done", "+asked"
NONE: frozenset[str] = frozenset()

_SEEN_THROUGH = frozenset(("also", "currently", "presently", "now"))
_ASKING = frozenset(("what", "which", "many"))
_PARTICLES = closed.PARTICLES | {"in", "on"}
_SUBJECTS = {"i": "i", "we": "i", "you": "you"}
_AFTER_SUBJECT = w.MARKS | w.ARTICLES | w.WH | {"that", "it", "they", "there", "me"}
_WORDS_KEPT = 4096


class Sense(NamedTuple):
    """`concept` is a content word's lemma, or the first of its synonyms. A `clear` word does not part a link from
    its value."""

    concept: str
    link: str
    past: bool = False
    plural: bool = False
    verbal: bool = False
    clear: bool = False


class Place(NamedTuple):
    """Where reading has got to.

    `link` is the last word that is no article or adjective, `article` the one since then, and `verb` a verb that
    may still get a particle. `concepts` are those of the last word. `subject` is "i" or "you" from that pronoun,
    or from "me to", up to the next noun phrase.
    """

    word: str = ""
    link: str = START
    article: str = ""
    verb: str = ""
    concepts: frozenset[str] = NONE
    subject: str = ""


class Scanner:
    def __init__(self, lexicon: Lexicon, cues: Cues, phrasal: Iterable[str]) -> None:
        self.lexicon, self.cues = lexicon, cues
        self.phrasal = frozenset(verb for verb in (*phrasal, *cues.synonyms) if verb.partition(" ")[2] in _PARTICLES)
        self.heads = frozenset(verb.partition(" ")[0] for verb in self.phrasal)
        self.sense = lru_cache(_WORDS_KEPT)(self._sense)
        self.forms = lru_cache(_WORDS_KEPT)(self._forms)

    def after(self, place: Place, word: str) -> Place:
        if "{" in word:
            return Place(word, AFTER_VALUE)
        if place.verb and (verb := f"{place.verb} {word}") in self.phrasal:
            concept = self.concept_of(verb)
            return Place(word, concept, concepts=frozenset([concept]), subject=place.subject)
        sense = self.sense(word)
        concepts = frozenset([sense.concept, sense.concept + DONE][: 1 + sense.past]) if sense.concept else NONE
        if sense.concept and place.link in _ASKING and not sense.clear:
            concepts |= {sense.concept + ASKED}
        subject = _SUBJECTS.get(word, "" if word in _AFTER_SUBJECT else place.subject)
        if (place.word, word) == ("me", "to"):
            subject = "i"
        if word in w.ARTICLES or sense.clear:
            article = {"an": "a"}.get(word, word) if word in w.ARTICLES else place.article
            return Place(word, place.link, article, place.verb, concepts, subject)
        ends_verb = word in w.MARKS or word in w.JOINERS or word in w.PREPOSITIONS
        verb = sense.concept if sense.concept in self.heads else "" if ends_verb else place.verb
        return Place(word, sense.link, "", verb, concepts, subject)

    def places(self, words: Iterable[str]) -> Iterator[Place]:
        place = Place()
        for word in w.expanded(words):
            place = self.after(place, word)
            yield place

    def concepts_in(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(concept for place in self.places(words) for concept in place.concepts)

    def concept_of(self, lemma: str) -> str:
        return self.cues.synonyms.get(lemma, (lemma,))[0]

    def _sense(self, word: str) -> Sense:
        if word in w.FUNCTION_WORDS:
            link = START if word in w.END_MARKS else "have" if word == "has" else w.BE.get(word, word)
            return Sense("", link, verbal=word in w.AUXILIARIES)
        lemmas = self.lexicon.lemmas(word.removesuffix("'s"))
        listed = word in self.cues.synonyms
        lemma = word if listed else lemmas.get("verb") or lemmas.get("noun") or word.removesuffix("'s")
        if lemma not in self.cues.synonyms and lemmas.get("noun") in self.cues.synonyms:
            lemma = lemmas["noun"]
        verb = lemmas.get("verb", word)
        past = verb != word and word in (self.lexicon.verb_form(verb, f) for f in ("past", "past-participle"))
        concept = self.concept_of(lemma)
        adjective = "adjective" in lemmas or (word, "adjective") in self.lexicon.words
        clear = word in _SEEN_THROUGH or (adjective and "verb" not in lemmas and word not in _ASKING)
        plural = word == "people" or self.lexicon.singular(word) is not None
        return Sense(concept, concept, past, plural, "verb" in lemmas and "noun" not in lemmas, clear)

    def _forms(self, word: str, past: bool) -> frozenset[str]:
        """The word, its synonyms, and the inflections of each that say no more than it does."""
        forms = {word}
        for name in {word, *self.cues.synonyms.get(self.sense(word).concept or word, ())}:
            head, _, particle = name.partition(" ")
            forms |= {head, particle} - {""}
            lemmas = self.lexicon.lemmas(head)
            if noun := lemmas.get("noun"):
                forms |= {noun, self.lexicon.plural(noun)}
            if verb := lemmas.get("verb"):
                forms |= {verb, *(self.lexicon.verb_form(verb, f) for f in ("third-person", "present-participle"))}
                forms |= {self.lexicon.verb_form(verb, f) for f in ("past", "past-participle") if past}
        kept = {"", self.sense(word).concept, *self.heads, *_PARTICLES}
        return frozenset(form for form in forms if " " not in form and self.sense(form).concept in kept)
