"""The noun that a slot's description or name calls it by."""

from collections.abc import Collection

from attrs import evolve, frozen

from nlgpipe.english import closed_classes as closed
from nlgpipe.inference.vocabulary import ARTICLES, Vocabulary

_MOST_WORDS = 4


@frozen
class Nominal:
    """`head` is the lemma that tells the slot's type, and `qualifiers` are the other content words.

    `counted` is the plural noun of "number of rooms", and `named` the noun of "name of the hotel".
    """

    text: str = ""
    head: str = ""
    qualifiers: frozenset[str] = frozenset()
    counted: str = ""
    named: str = ""


def of_description(text: list[str], own: Collection[str], words: Vocabulary) -> Nominal:
    """`own` are the nouns that go without saying in this domain: "of the hotel" adds nothing to "address"."""
    while text and (text[0] in words["lead-in"] or text[0] in ARTICLES) and text[1:2] != ["of"]:
        text = text[1:]
    if text[:2] == ["how", "many"]:
        text = ["number", "of", *text[2:]]
    elif text[:1] == ["what"] and text[-1] in ("called", "named"):
        text = ["name", "of", *text[1:]]
    elif text[:1] in (["what"], ["which"]) and words.run(text[1:]):
        text = text[1:]
    elif head := next((new for old, new in words.rewrites("questions").items() if _starts(text, old)), None):
        return Nominal("", head, _content(text, words))
    run = words.run(text)
    rest = _after(run, text) if run else []
    if len(run) == 1 and rest[:1] == ["or"] and len(other := words.run(rest[1:])) > 1:
        # In "the sport or music genre", both alternatives share the last noun.
        run = other[-1:]
    if not 0 < len(run) <= _MOST_WORDS:
        return Nominal()
    return _nominal(run, _after(run, text), own, words)


def of_name(name: list[str], own: Collection[str], words: Vocabulary) -> Nominal:
    if len(name) > 1 and name[0] in ("number", "no", "n") and name[1] != "of" and words.lexicon.singular(name[-1]):
        name = ["number", "of", *name[1:]]
    elif name[:2] == ["no", "of"]:
        name = ["number", *name[1:]]
    elif len(name) > 1 and name[-1] in words["count"] - {"number", "amount", "total"} and words.is_noun(name[-2]):
        name = ["number", "of", *name[:-2], words.lexicon.plural(words.lemma(name[-2]))]
    run = words.run(name)
    rest = _after(run, name) if run else name
    if run and (not rest or (rest[0] in ("of", "per") and words.run(rest[1:]))):
        return _nominal(run, rest, own, words)
    last = next((words.lemma(word) for word in reversed(name) if not words.is_function_word(word)), "")
    # Hyphens keep the name whole as a noun: "sort by" is "the sort-by value".
    ends_in_noun = bool(name) and words.is_noun(name[-1])
    modifier = "-".join(name[:-1] if ends_in_noun else name)
    text = f"{modifier} {name[-1] if ends_in_noun else 'value'}".strip()
    return Nominal(
        text, last if ends_in_noun else "", _content(name, words) - {last} if ends_in_noun else _content(name, words)
    )


def _nominal(run: list[str], rest: list[str], own: Collection[str], words: Vocabulary) -> Nominal:
    run = [word for word in run[:-1] if word not in words["filler"] and word != "user's"] + run[-1:]
    head = words.lemma(run[-1])
    complement = [w for w in words.run(rest[1:]) if w not in words["filler"]] if rest[:1] == ["of"] else []
    qualifiers = _content([*run[:-1], *rest], words)
    if head in words["name"] and (owner := complement or [word.removesuffix("'s") for word in run[:-1]]):
        return _name_of(owner, run, qualifiers, own, words, described=bool(complement))
    if head in words["count"] and complement and (words.lexicon.singular(complement[-1]) or complement[-1] == "people"):
        counted = " ".join(complement[-2:])
        return Nominal(f"number of {counted}", "number", qualifiers, counted)
    text = " ".join(run)
    if complement and len(complement) <= _MOST_WORDS:
        is_own = words.lemma(complement[-1]) in own or words.lemma(complement[-1]) == "user"
        has_article = rest[1] in ARTICLES
        is_measured = head in words["duration"] and len(run) == 1
        if (
            not is_own
            or is_measured
            or (head in words["kind"] and not has_article)
            or (head == "number" and len(run) == 1)
        ):
            text += " of " + "the " * has_article + " ".join(complement)
            tail = _after(complement, rest)
            text += f" or {tail[1]}" if tail[:1] == ["or"] and len(words.run(tail[1:2])) == 1 else ""
    if "per" in rest and "in" not in rest and (period := words.run(rest[rest.index("per") + 1 :])):
        text += f" per {period[0]}"
    return Nominal(text, head, qualifiers)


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
    stands_alone = noun not in own and (described or words.is_person(noun) or words.is_listed(noun))
    text = (
        " ".join(owner[-2:])
        if stands_alone and noun not in words["not-a-thing"]
        else f"{' '.join(owner[-2:])} {run[-1]}"
    )
    return evolve(Nominal(text, words.lemma(run[-1]) if noun in own else noun, qualifiers - {noun}), named=noun)


def _after(run: list[str], text: list[str]) -> list[str]:
    last = run[-1] if run[-1] in text else run[-1].rpartition("-")[2]
    return text[text.index(last) + 1 :] if last in text else []


def _starts(text: list[str], phrase: str) -> bool:
    return text[: phrase.count(" ") + 1] == phrase.split()


def _content(text: list[str], words: Vocabulary) -> frozenset[str]:
    parts = (part for word in text for part in word.split("-"))
    return frozenset(words.lemma(w) for w in parts if not words.is_function_word(w) and w not in closed.WH_WORDS)
