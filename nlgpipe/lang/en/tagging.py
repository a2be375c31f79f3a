"""A finished text as sentences of words, each with all the classes that it could have; and patterns over those."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import tables
from nlgpipe.lang.en.words import is_form, verb_is, verb_of, words_of
from nlgpipe.lang.lexicon import Lexicon, VerbForm

MAX_WORDS = 60

_TOKEN = re.compile(r"\{\{|\}\}|[$£€#]?\{\d+\}(?:%|°\w?|(?:-[a-z]+)+)?|(?<=\})'s\b|\w+(?:[-'/]\w+)*|\S")
_HOLE = re.compile(r"\{(\d+)\}")
_SENTENCE = re.compile(r"[^.?!\n]+[.?!]*")
_VERB_TAGS: dict[VerbForm, str] = {
    "third-person": "VBZ",
    "past": "VBD",
    "past-participle": "VBN",
    "present-participle": "VBG",
}
# The others say nothing of a value on their own ("of", "as"), or make it vague ("about").
_LINKS = closed.PREPOSITIONS - {"about", "around", "as", "except", "like", "of", "per", "than", "without"}
_FUNCTION_WORDS = frozenset(
    (
        *(*closed.AUXILIARIES, *closed.ARTICLES, *closed.POSSESSIVE, *closed.PERSONAL, *closed.WH_WORDS),
        *(*closed.CLAUSE_OPENERS, *closed.PARTICLES, *closed.NUMBER_WORDS, "be", "been", "not", "many", "much"),
        *("yes", "okay", "ok", "sorry", "other", "more", "few", "several", "such", "ones", "including"),
        *closed.ORDINALS,
    )
)
_UNITS = frozenset(("percent", "km", "kg", "mph", "cm", "mm", "mg", "ml", "lb", "kWh", "MB", "GB", "TB", "Mbps", "ms"))
_PIECE = re.compile(r"\[(\w+):|\]|\(\?[=!]|\{\d,\d+\}|[()|?*+]|[^\s()\[\]|?*+{]+")


class TaggedWord(NamedTuple):
    """`tags` are the Penn Treebank's where it has them, with N and NS for nouns. A value is written X."""

    text: str
    tags: frozenset[str]
    value: int | None = None


Sentence = tuple[TaggedWord, ...]
_START, _END = (TaggedWord("", frozenset([tag])) for tag in ("START", "END"))


def sentences_of(text: str, lexicon: Lexicon, known: Collection[str] = ()) -> list[Sentence]:
    """`text` has `{0}` for a value. `known` are nouns that the dictionary lacks. An overlong sentence is left out."""
    sentences = []
    for sentence in _SENTENCE.findall(text.replace("’", "'")):
        tokens = [token for token in _TOKEN.findall(sentence.rstrip(".?!")) if token not in '"“”']
        if not 0 < len(tokens) <= MAX_WORDS:
            continue
        words: list[str] = []
        for at, token in enumerate(tokens):
            is_first = at == 0 or tokens[at - 1] == ":"
            plain = token.lower() if is_first and token[1:].islower() else token
            words.append("I" + plain[1:] if plain.partition("'")[0] == "i" else plain)
        words[0] = "a" if words[0] == "A" else words[0]
        asked = [TaggedWord("", frozenset(["END", "ASKED"]))] if "?" in sentence else [_END]
        tagged = [_START, *(_tagged(word, lexicon, known) for word in words_of(" ".join(words), lexicon))]
        sentences.append((_START, *(_in_context(*pair, lexicon) for pair in pairwise(tagged)), *asked))
    return sentences


def _in_context(previous: TaggedWord, word: TaggedWord, lexicon: Lexicon) -> TaggedWord:
    """The "in" of "check in" is no preposition, and the dictionary has some nouns only as verbs: "a bar"."""
    if "PREP" in word.tags and (f"{verb_of(previous.text, lexicon)} {word.text}", "verb") in lexicon.words:
        return word._replace(tags=frozenset(["PRT"])) if word.text in ("in", "on") else word
    is_noun = previous.text in closed.ARTICLES and "VB" in word.tags and word.tags.isdisjoint(("ADJ", "AUX"))
    return word._replace(tags=word.tags | {"N"}) if is_noun else word


def _tagged(word: str, lexicon: Lexicon, known: Collection[str]) -> TaggedWord:
    if hole := _HOLE.search(word):
        return TaggedWord(_HOLE.sub("X", word), frozenset(), int(hole[1]))
    tags = {
        "MARK": word in ",;:-–—()",
        "PREP": word in _LINKS,
        "PRT": word in closed.PARTICLES,
        "BE": word in closed.BE,
        "AUX": word in closed.AUXILIARIES,
        "UNIT": word in _UNITS,
        "VB": word in ("have", "like"),
        "VBZ": word == "has",
        "VT": word in ("have", "like"),
    }
    found = {tag for tag, holds in tags.items() if holds}
    if not (word in _FUNCTION_WORDS or closed.category_of(word) or word in closed.PREVERBAL_ADVERBS):
        found |= _open_classes(word, lexicon, known) or ({"UNKNOWN"} if not found else set())
    return TaggedWord(word, frozenset(found))


def _open_classes(word: str, lexicon: Lexicon, known: Collection[str]) -> set[str]:
    """A word with a capital is a name, and so has no class, unless it is known or an acronym."""
    classes = lexicon.lemmas(word) if word.islower() else {}
    is_compound = word.islower() and "-" in word and all(_is_word(piece, lexicon) for piece in word.split("-"))
    is_acronym, tags = word.isalpha() and word.isupper() and 1 < len(word) < 6, set()
    if "noun" in classes or (not classes and (is_compound or is_acronym or word.lower().removesuffix("s") in known)):
        tags |= {"NS" if lexicon.singular(word) else "N", "MASS" * lexicon.is_mass(word)}
        tags.add("UNCOUNTED" * any(word in plurals for plurals in tables.inflections(word, "noun")))
    is_derived = word.endswith("able") and any("verb" in lexicon.lemmas(word[:-4] + end) for end in ("", "e"))
    if "adjective" in classes or is_compound or is_derived:
        tags.add("ADJ")
    if (verb := classes.get("verb")) and (tables.inflections(verb, "verb") or (verb, "verb") in lexicon.words):
        forms = (form for form in _VERB_TAGS if is_form(word, form, lexicon, any_spelling=form.startswith("past")))
        tags |= {_VERB_TAGS[form] for form in forms}
        tags |= {"VB" * (verb == word), "VT" * (not verb_is(verb, "intransitive", lexicon))}
        tags.add("STATIVE" * verb_is(verb, "stative", lexicon))
    return tags - {""}


def _is_word(piece: str, lexicon: Lexicon) -> bool:
    return bool(piece == "non" or lexicon.lemmas(piece) or piece in _FUNCTION_WORDS or closed.category_of(piece))


class WordPattern:
    """A regular expression over words: `(a|an) [noun: N{1,2}] of X`.

    A name in capitals is one of `parts` or else a tag, and ANY is any word. `[name: …]` captures words.
    """

    def __init__(self, text: str, parts: Mapping[str, str]) -> None:
        self._regex = re.compile("(?<![^ ])(?=" + _compiled(text, parts) + ")")

    def find(self, sentence: "Encoded") -> Iterator[dict[str, Sentence]]:
        """The captures of a match at each word where one starts. Those that matched nothing are empty."""
        for match in self._regex.finditer(sentence.text):
            spans = {name: match.span(name) for name in self._regex.groupindex}
            at = sentence.places
            yield {name: sentence.words[at[a] : at[b]] if a >= 0 else () for name, (a, b) in spans.items()}


class Encoded:
    """A sentence as one string, in which each word is `text/TAG/TAG/ `."""

    def __init__(self, words: Sequence[TaggedWord]) -> None:
        self.words, self.text, self.places = tuple(words), "", {0: 0}
        for number, word in enumerate(words, 1):
            text = re.sub("[ /]", "_", word.text.lower()) if word.value is None else ""
            self.text += "/".join((text, *word.tags, " "))
            self.places[len(self.text)] = number


def _compiled(text: str, parts: Mapping[str, str]) -> str:
    def piece(found: re.Match[str]) -> str:
        name = found[0]
        if found[1]:
            return f"(?P<{found[1]}>"
        if name in parts:
            return f"(?:{_compiled(parts[name], parts)})"
        if name[0] in "]()|?*+{":
            return {"]": ")", "(": "(?:"}.get(name, name)
        if name == "ANY":
            return "(?:[^ ]*+ )"
        return f"(?:(?=[^ ]*?/{name}/)[^ ]*+ )" if name.isupper() else f"(?:{re.escape(name)}/[^ ]*+ )"

    return "".join(map(piece, _PIECE.finditer(text)))
