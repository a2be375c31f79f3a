"""Making the written words around a count agree with "1": "There are 1 seats" becomes "There is 1 seat"."""

import re
from collections.abc import Collection

from nlgpipe.lang.en.closed_classes import category_of
from nlgpipe.lang.lexicon import Lexicon

_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does", "these": "this", "those": "that"}
_AUXILIARY = r"(?:are|were|have|do)(?=(?:n['’]t)?\b)"
_ADVERBS = r"(?:(?:only|just|still|now|[a-z]+ly) )*"
_WORDS = re.compile(r"(?: [A-Za-z]+(?:-[A-Za-z]+)*(?![\w'’])){1,4}")
_AGREEING_BEFORE = re.compile(
    rf"\b(?:(?:(?<=there )|(?<=here ))(?:are|were)(?= {_ADVERBS}$)|(?:are|were)(?= there {_ADVERBS}$)|th[eo]se(?= $))",
    re.IGNORECASE,
)
_CLAUSE_START = re.compile(rf"(?:^|[.?!:;,] |\b(?:but|because|so|if) ){_ADVERBS}(?:(?:the|your|th[eo]se) )?$", re.I)
_NEXT_VERB = re.compile(rf"( {_ADVERBS})([a-z]+?)(?=(?:n['’]t)?\b)")
_LATER_AUXILIARY = re.compile(rf"((?: (?!(?:you|we|they|that|which|to|and|but)\b)[a-z]+){{1,4}}? )({_AUXILIARY})")
_RELATIVE = re.compile(r" (?:that|which|who)\b")


def agreeing_with_one(
    before: str, after: str, lexicon: Lexicon, names: Collection[str], *, is_quantity: bool
) -> tuple[str, str]:
    """`Language.agreeing_with_one`. If the noun is in doubt, nothing changes: "Gate 1 closes" has a verb."""
    previous = "".join(before.lower().split()[-1:])
    if not (found := _counted_noun(after, lexicon)) or (previous in names and not is_quantity):
        return before, after
    start, plural, singular = found
    rest = after[start + len(plural) :]
    may_be_verb = start == 1 and "verb" in lexicon.lemmas(plural) and not {plural, singular} & {*names}
    # "A table for 1 costs $5", but "Booked for 1 seats."
    may_end_subject = previous in ("of", "for") and rest[:1] == " "
    if may_be_verb and (may_end_subject or not is_quantity):
        return before, after
    if relative := _RELATIVE.match(rest):
        rest = relative[0] + _with_singular_verb(rest[relative.end() :], lexicon)
    elif _CLAUSE_START.search(before):
        rest = _with_singular_verb(rest, lexicon)
    return _AGREEING_BEFORE.sub(_singular, before), after[:start] + singular + rest


def _counted_noun(after: str, lexicon: Lexicon) -> tuple[int, str, str] | None:
    """The start, plural and singular of the noun in " business days" or " more sports cars"."""
    words, found, start = _WORDS.match(after), None, 1
    for word in words[0].split() if words else ():
        singular = lexicon.singular(word) if word.islower() else None
        if category_of(word) and word not in ("more", "other"):
            break
        if singular and singular != word:
            found = start, word, singular
        elif found:
            break
        start += len(word) + 1
    return found


def _with_singular_verb(text: str, lexicon: Lexicon) -> str:
    if not (found := _NEXT_VERB.match(text)):
        return text
    if found[2] in _SINGULAR or (not category_of(found[2]) and lexicon.lemmas(found[2]).get("verb") == found[2]):
        is_participle = lexicon.verb_form(found[2], "past-participle") == found[2] and text[found.end() :][:1] != " "
        if is_participle or ("adjective" in lexicon.lemmas(found[2]) and found[2] not in _SINGULAR):
            return text
        return found[1] + (_SINGULAR.get(found[2]) or lexicon.verb_form(found[2], "third-person")) + text[found.end() :]
    later = _LATER_AUXILIARY.match(text)
    return later[1] + _SINGULAR[later[2]] + text[later.end() :] if later else text


def _singular(found: re.Match[str]) -> str:
    word = _SINGULAR[found[0].lower()]
    return word.capitalize() if found[0].istitle() else word
