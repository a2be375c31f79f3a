"""The noun that a slot's description or name calls it by."""

from collections.abc import Collection

from attrs import evolve, frozen

from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.phrases import AUXILIARIES

_MOST_WORDS = 4
_MOST_WORDS_OF_A_GLOSS = 12


@frozen
class Nominal:
    """`head` is the lemma that tells the slot's type, and `qualifiers` are the other content words.

    `counted` is the plural noun of "number of rooms", and `named` the noun of "name of the hotel". A `gloss`
    is a whole description that can serve as a noun: "day on which the parcel arrives". A name is `sound` if
    it reads as a noun phrase of known words.
    """

    text: str = ""
    head: str = ""
    qualifiers: frozenset[str] = frozenset()
    counted: str = ""
    named: str = ""
    gloss: str = ""
    sound: bool = False


def of_description(text: list[str], own: Collection[str], words: Vocabulary) -> Nominal:
    """`own` are the nouns that go without saying in this domain: "of the hotel" adds nothing to "address"."""
    text = _as_noun_phrase(text, words)
    if asked := next((new for old, new in words.rewrites("questions").items() if _starts(text, old)), None):
        gloss = _gloss([asked, *text], words) if text[0] in closed.WH_ADVERBS - {"how"} else ""
        return Nominal("", asked if asked != "time" else "", _content(text, words), gloss=gloss)
    run = _core(text, words)
    if not 0 < len(run) <= _MOST_WORDS or text[:2] == ["one", "of"]:
        return Nominal()
    rest = _after(run, text)
    if rest[:1] == [","] and {"or", "and"} & set(rest) and not words.has_type(run[-1]):
        return Nominal()
    if len(run) == 1 and rest[:1] == ["or"] and len(other := words.run(rest[1:])) > 1:
        # In "the sport or music genre", both alternatives share the last noun.
        run, rest = other[-1:], _after(other, rest)
    return evolve(_nominal(run, rest, own, words), gloss=_gloss(text, words) if rest else "")


def _as_noun_phrase(text: list[str], words: Vocabulary) -> list[str]:
    """The description from where its noun starts: without "Specifies the", and with "how many" as "number of"."""
    while text and (text[0] in words["lead-in"] or text[0] in ARTICLES) and text[1:2] != ["of"]:
        text = text[1:]
    if text[:1] and text[0] in closed.PREPOSITIONS and text[1:2] and text[1] in ("what", "which", "how"):
        text = text[1:]
    if text[:2] == ["how", "many"]:
        return ["number", "of", *(["people", *text[4:]] if text[2:4] == ["of", "you"] else text[2:])]
    if text[:1] == ["what"] and text[-1] in ("called", "named"):
        return ["name", "of", *text[1:]]
    asked = words.run(text[1:]) if text[:1] in (["what"], ["which"]) and text[1:2] != ["the"] else []
    asks_for_noun = bool(asked) and not words.is_finite_verb(asked[-1]) and len(asked) + 1 < len(text)
    if text[:3] == ["what", "is", "the"]:
        return text[3:]
    return text[1:] if asks_for_noun else text


def _core(text: list[str], words: Vocabulary) -> list[str]:
    """The first noun phrase, cut short where it has run on into a clause: "time power will be restored"."""
    run = words.run(text)
    following = _after(run, text)[:1] if run else []
    runs_on = bool(following) and (following[0] in AUXILIARIES or words.is_finite_verb(following[0]))
    for index, word in enumerate(run[1:], 1):
        is_gerund = word.endswith("ing") and words.verb(word) and word not in words["ing-noun"]
        is_verb = words.is_finite_verb(word) and (index < len(run) - 1 or bool(following and not words.is_listed(word)))
        if (is_gerund and words.has_type(run[index - 1])) or is_verb or runs_on:
            return run[: next((i + 1 for i, early in enumerate(run[:-1]) if words.has_type(early)), 0)]
    return [] if runs_on and not words.has_type(run[-1]) else run


def _gloss(text: list[str], words: Vocabulary) -> str:
    text = text[: text.index(",")] if "," in text else text
    text = text[:-2] if text[-2:-1] == ["in"] and text[-1] in words.rewrites("measures") else text
    speaks_of_user = any(words.lemma(word) in words["user"] for word in text)
    inverted = text[2:3] != [] and text[1] in closed.WH_ADVERBS and text[2] in AUXILIARIES
    return "" if speaks_of_user or inverted or len(text) > _MOST_WORDS_OF_A_GLOSS else " ".join(text)


def of_name(name: list[str], own: Collection[str], words: Vocabulary) -> Nominal:
    if len(name) > 1 and name[-1] in words.rewrites("suffixes") and name[-2] not in ("number", "of", "per"):
        name = name[: -2 if name[-2] == "in" and len(name) > 2 else -1]
    if len(name) > 1 and name[0] in ("number", "no", "n") and name[1] != "of" and words.is_plural(name[-1]):
        name = ["number", "of", *name[1:]]
    elif name[:2] == ["no", "of"]:
        name = ["number", *name[1:]]
    elif len(name) > 1 and name[-1] in words["count"] - {"number", "amount", "total"} and words.is_noun(name[-2]):
        name = ["number", "of", *name[:-2], words.lexicon.plural(words.lemma(name[-2]))]
    elif len(name) > 1 and name[-1] in words["unclaimed"] and words.is_plural(name[-2]):
        name = [name[-1], *name[:-1]] if words.lemma(name[-2]) in words["money"] else ["number", "of", *name]
    elif name[-1:] == ["no"] and len(name) > 1:
        name = [*name[:-1], "number"]
    elif name and name[0] in words.rewrites("deeds") and not any(map(words.is_function_word, name)):
        name = [words.rewrites("deeds")[name[0]], *name[1:]]
    run = words.run(name) or name[: len(name) == 1 and name[0].endswith(("ible", "able", "al"))]
    rest = _after(run, name) if run else name
    if run and (not rest or (rest[0] in ("of", "per") and words.run(rest[1:]))):
        # "Starts" is a plural noun too, but hardly as the name of a slot.
        is_verb = (
            len(name) == 1
            and words.is_finite_verb(name[0])
            and words.verb(name[0]) in words["beginning"] | words["end"]
        )
        sound = all(words.knows(word) or word.isupper() for word in name) and not is_verb
        return evolve(_nominal(run, rest, own, words), sound=sound)
    # Hyphens keep the name whole as a noun: "sort by" is "the sort-by value".
    if name and words.is_noun(name[-1]):
        head = words.lemma(name[-1])
        return Nominal(f"{'-'.join(name[:-1])} {name[-1]}".strip(), head, _content(name, words) - {head})
    return Nominal(f"{'-'.join(name)} value".strip(), "", _content(name, words))


def _nominal(run: list[str], rest: list[str], own: Collection[str], words: Vocabulary) -> Nominal:
    run = [w for w in run[:-1] if w not in words["filler"] and words.lemma(w) not in words["user"]] + run[-1:]
    head = words.lemma(run[-1])
    has_complement = rest[:1] == ["of"] or (rest[:1] == ["for"] and head in words["name"])
    complement = [w for w in words.run(rest[1:]) if w not in words["filler"]] if has_complement else []
    qualifiers = _content([*run[:-1], *rest], words)
    if head in words["name"] and (owner := complement or [word.removesuffix("'s") for word in run[:-1]]):
        return _name_of(owner, run, qualifiers, own, words, described=bool(complement))
    plurals = [index for index, word in enumerate(complement) if words.is_plural(word)]
    if words.is_span(run[-1]) and not complement and rest:
        return Nominal(f"number of {' '.join(run)}", "number", qualifiers, " ".join(run))
    if head in words["count"] and plurals and words.lemma(complement[plurals[0]]) not in words["money"]:
        counted = " ".join(complement[: plurals[0] + 1][-2:])
        return Nominal(f"number of {counted}", "number", qualifiers, counted)
    text = "the " * run[0].endswith("'s") + " ".join(run)
    if complement and len(complement) <= _MOST_WORDS:
        is_own = words.lemma(complement[-1]) in own or words.lemma(complement[-1]) in words["user"]
        has_article = rest[1] in ARTICLES
        needs_it = (len(run) == 1 and head in words["duration"] | {"number"}) or (
            head in words["kind"] and not has_article
        )
        if needs_it or not is_own:
            tail = _after(complement, rest)
            text += " of " + "the " * has_article + " ".join(complement)
            text += f" or {tail[1]}" if tail[:1] == ["or"] and len(words.run(tail[1:2])) == 1 else ""
    if "per" in rest and "in" not in rest and (period := words.run(rest[rest.index("per") + 1 :])):
        text += f" per {period[0]}"
    return Nominal(text, "span" if words.is_span(run[-1]) and complement else head, qualifiers)


def _name_of(
    owner: list[str],
    run: list[str],
    qualifiers: frozenset[str],
    own: Collection[str],
    words: Vocabulary,
    *,
    described: bool,
) -> Nominal:
    """The name of a city is a city, and that of an airline an airline. A first name is just that."""
    noun = words.lemma(owner[-1])
    if noun in words["name-part"] or not words.is_noun(owner[-1]):
        return Nominal(" ".join(run), "", qualifiers)
    stands_alone = noun not in own and noun not in words["not-a-thing"]
    stands_alone = stands_alone and (described or words.is_person(noun) or words.is_listed(noun))
    text = " ".join(owner[-2:] if stands_alone else [*owner[-2:], run[-1]])
    return Nominal(text, words.lemma(run[-1]) if noun in own else noun, qualifiers - {noun}, named=noun)


def _after(run: list[str], text: list[str]) -> list[str]:
    last = run[-1] if run[-1] in text else run[-1].rpartition("-")[2]
    return text[text.index(last) + 1 :] if last in text else []


def _starts(text: list[str], phrase: str) -> bool:
    return text[: phrase.count(" ") + 1] == phrase.split()


def _content(text: list[str], words: Vocabulary) -> frozenset[str]:
    parts = (part for word in text for part in word.split("-"))
    return frozenset(words.lemma(w) for w in parts if not words.is_function_word(w) and w not in closed.WH_WORDS)
