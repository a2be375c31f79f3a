"""A phrase as a list of words, and what each word can be."""

import re

from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import tables
from nlgpipe.lang.lexicon import Lexicon, VerbForm

_FIXED = {*closed.PREPOSITIONS, *closed.SUBORDINATORS, *closed.CLAUSE_OPENERS, *closed.WH_WORDS, "no longer"}
_WORD = re.compile(
    "|".join([*(rf"{words}(?= |$)" for words in sorted(_FIXED, reverse=True) if " " in words), r'"[^"]+"', r"\S+"])
)
_VALUE = re.compile(r"[$£€#]?X(?:\W\S*)?")
_NEGATED = re.compile(r"(can)(?:not|'t)|(\w+)n't", re.IGNORECASE)
_STEMS = {"wo": "will", "sha": "shall"}
_CLITIC = re.compile(r"(\S+)'(s|re|ve|ll|d|m)")
_CLITICS = {"re": "are", "ve": "have", "ll": "will", "m": "am"}
_COLUMNS: dict[VerbForm, slice] = {"past": slice(0, 1), "past-participle": slice(0, 2)}


def is_value(word: str) -> bool:
    """Whether it stands for the slot's value: "X", "$X", "X-star"."""
    return bool(_VALUE.fullmatch(word))


def words_of(text: str, lexicon: Lexicon, *, in_full: bool = True) -> list[str]:
    """Without contractions, the end mark, or a function word's opening capital. "next to" is one word."""
    plain = " ".join(text.split()).rstrip(".?!").replace("’", "'")
    first = re.split(r"[ ',]", plain, maxsplit=1)[0].removesuffix("n" if re.match(r"\w+n't", plain) else "")
    is_name = first in ("May", "Will") and re.match(r"\w+ (is|was|has)\b", plain)
    if (
        first[1:].islower()
        and not is_name
        and (closed.category_of(first.lower()) or first.lower() in closed.OPENING_WORDS)
    ):
        plain = plain[0].lower() + plain[1:]
    words = _WORD.findall("a" + plain[1:] if re.match(r"A [a-zX]", plain) else plain)
    if not in_full or ("'" not in plain and "cannot" not in plain):
        return words
    return [full for at in range(len(words)) for full in _in_full(words[at], words[at + 1 :], lexicon)]


def _in_full(word: str, following: list[str], lexicon: Lexicon) -> list[str]:
    """["will", "not"] for "won't". The next word tells whether "it's" is "it is" or "it has"."""
    if negated := _NEGATED.fullmatch(word):
        stem = (negated[1] or negated[2]).lower()
        return [_STEMS.get(stem, stem), "not"]
    if word.startswith('"') or not (clitic := _CLITIC.fullmatch(word)):
        return [word]
    host, ending = clitic.groups()
    after = next((other for other in following if other != "not" and other not in closed.PREVERBAL_ADVERBS), "")
    is_participle = is_form(after, "past-participle", lexicon) and verb_of(after, lexicon) != after
    if ending == "d":
        return [host, "had" if is_participle or after == "better" else "would"]
    if ending != "s":
        return [host, _CLITICS[ending]]
    if after in ("been", "got"):
        return [host, "has"]
    if host.lower() == "let":
        return ["let", "us"]
    if not closed.category_of(host) or host.lower() in closed.DAYS:
        return [word]
    return [host, "has" if is_participle and verb_is(verb_of(after, lexicon), "event", lexicon) else "is"]


def verb_of(word: str, lexicon: Lexicon) -> str:
    """The verb of which a word is a form, or the empty string."""
    return "be" if word in closed.BE else lexicon.lemmas(word).get("verb", "")


def is_form(word: str, form: VerbForm, lexicon: Lexicon, *, any_spelling: bool = False) -> bool:
    """Whether the realizer would write this word for that form. `any_spelling` takes "cancelled" for "canceled"."""
    if not (verb := lexicon.lemmas(word).get("verb")):
        return False
    cells = tables.inflections(verb, "verb")[_COLUMNS[form]] if any_spelling else ()
    return word == lexicon.verb_form(verb, form) or word in next(filter(None, cells[::-1]), ())


def verb_is(verb: str, name: str, lexicon: Lexicon) -> bool:
    """Whether the lexicon puts a verb, without its particle, in a class such as "stative"."""
    return name in lexicon.above(verb.partition(" ")[0], "verb")[1:]
