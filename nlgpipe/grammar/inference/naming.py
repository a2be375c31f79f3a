"""The noun that each slot of a service is called by."""

from collections import Counter
from collections.abc import Iterator, Sequence

from nlgpipe.grammar.inference import nouns
from nlgpipe.grammar.inference.choosing import Choice
from nlgpipe.grammar.inference.concepts import SURE, Library
from nlgpipe.grammar.inference.nouns import Noun
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.vocabulary import Vocabulary

SURE_OF_NOUN = 0.15
_SURE_OF_TYPE = 0.6


def distinct_nouns(readings: Sequence[Reading], choices: Sequence[Choice], library: Library) -> list[str]:
    """Each slot's best noun. Those that would share one move on to their next, while they have one."""
    types = Counter(choice.types[0][1] for choice in choices)
    rankings = []
    for reading, choice in zip(readings, choices, strict=True):
        kind = choice.types[0][1]
        found = filter(None, _ranked(reading, choice, library, is_only=types[kind] == 1))
        rankings.append(list(dict.fromkeys(_completed(n, reading, kind, library.words) for n in found)) or ["value"])
    while True:
        uses = Counter(ranked[0] for ranked in rankings)
        clashing = [ranked for ranked in rankings if uses[ranked[0]] > 1 and ranked[1:]]
        if not clashing:
            return [ranked[0] for ranked in rankings]
        # Of `time` and `new_time`, the first has the better claim to "time".
        named = [ranked for ranked, r in zip(rankings, readings, strict=True) if ranked[0].split() == r.name]
        keepers = [ranked for ranked in named if sum(other[0] == ranked[0] for other in named) == 1]
        for ranked in [each for each in clashing if not any(each is kept for kept in keepers)] or clashing:
            del ranked[0]


def _ranked(reading: Reading, choice: Choice, library: Library, *, is_only: bool) -> Iterator[str]:
    """Best first. Unless its concept is known, "the day" or "the amount" does not tell which one is meant.

    `is_only` is whether the service has no other slot of its type.
    """
    words, gloss, plain = library.words, nouns.gloss(reading, library.words), nouns.plain(reading, library.words)
    (probability, concept), (chance, kind) = choice.concepts[0], choice.types[0]
    ranked = [noun for _, noun in choice.nouns[:4]]
    ranked.sort(key=lambda noun: _lacks_owner(noun, reading, words) or _lacks_counted(noun, reading, words))
    telling = [noun for noun in ranked if not _is_vague(noun, words)]
    known = concept.element["noun"] if probability >= SURE and concept.type != "boolean" else ""
    unexplained = [w for w in reading.name if not concept.stems.issuperset(library.key([w], reading.own))]
    if not words["telling"].isdisjoint(unexplained) or (kind == "count" and _counted(reading, words)):
        known = ""
    is_typed = is_only and chance >= _SURE_OF_TYPE and words["telling"].isdisjoint(reading.name)
    typical = words.rewrites("type-nouns").get(kind, "") if is_typed else ""
    if not telling and plain.startswith('"') and words.content(unexplained)[1:]:
        # `date_a_fix_is_expected` is not just "the date".
        yield plain
    if kind == "phone" and not any(word in words["phone"] for noun in ranked[:1] for word in noun.split()):
        yield typical
    if known and not concept.keeps_noun and not (telling and choice.nouns[0][0] >= SURE_OF_NOUN):
        # The name "expires_at" is no noun, but its concept has one.
        left = [word for word in unexplained if word not in ("at", "on", "by", "is")]
        if words.run(left) == left and not (ranked and left) and all(map(words.is_word, left)):
            yield from ranked[:1] if len(reading.name) == 1 else ()
            yield " ".join([*left, known])
    elif probability < SURE and telling[:1] != ranked[:1]:
        yield from (*telling[:1], typical if " value" in plain else "", gloss)
        yield from [plain] * (" value" not in plain and not _is_vague(plain, words))
    yield from (*ranked[:1], *telling, known if concept.element.flag("broad") else "", gloss)
    yield from (known or typical if " value" in plain else "", plain)


def _is_vague(noun: str, words: Vocabulary) -> bool:
    *before, head = noun.split()
    return words.lemma(head) in words["generic"] and words["hedge"].issuperset(before)


def _lacks_owner(noun: str, reading: Reading, words: Vocabulary) -> bool:
    """Whether the name says whose it is and the noun does not: "type" for `property_type`, where quotes are sold."""
    owners = {words.stem(word) for word in reading.name if words.lemma(word) in reading.entities} - reading.own
    return " " not in noun and not owners <= {words.stem(noun)}


def _counted(reading: Reading, words: Vocabulary) -> list[str]:
    """The plural that the name starts with, if the description has it too: "credits" in `credits_left`."""
    plurals = (word for word in reading.name[:1] if words.is_plural(word) and word in reading.description)
    return [word for word in plurals if words.knows(word) and not words.is_span(word) and word not in reading.unit]


def _lacks_counted(noun: str, reading: Reading, words: Vocabulary) -> bool:
    """`points`, described as "League points won", is no league."""
    return not set(words.content(noun.split())).issuperset(words.content(_counted(reading, words)))


def _completed(noun: str, reading: Reading, kind: str, words: Vocabulary) -> str:
    """A noun that lost its unit or was never whole: "refund time" for `refund_days`, "home phone number".

    "Refund amount" is the reverse case, and is just the "refund".
    """
    parts, name = Noun(noun), reading.name
    head, is_unit = words.lemma(parts.head), words.is_span(noun.removeprefix("number of "))
    if kind == "duration" and is_unit:
        rest = [word for word in name if not words.is_span(word) and word not in (*words["count"], "of", "in")]
        if not rest or words.run(rest) != rest or words.is_participle(rest[-1]) or not all(map(words.is_word, rest)):
            return f"number of {noun.rpartition(' ')[2]}"
        noun, parts, head = " ".join(rest), Noun(" ".join(rest)), words.lemma(rest[-1])
    first = noun.strip('"').partition(" ")[0]
    if kind == "duration" and words.is_span(first) and (noun.startswith('"') or parts.core != noun.split()):
        # "The days the guest will stay" takes no "is".
        return noun.replace(first, f"number of {first}", 1)
    if parts.core != noun.split() or noun.startswith('"'):
        return noun
    is_timed = name[1:] and words.is_span(words.rewrites("suffixes").get(name[-1], ""))
    if kind == "duration" and is_timed and not words.is_plural(parts.head):
        return noun if head in words["spans"] or head in words["generic"] else f"{noun} time"
    if kind == "money" and head in ("amount", "value") and parts.core[1:] and parts.core[-2] in words["fee"]:
        return " ".join(parts.core[:-1])
    if kind == "count" and words.is_plural(parts.head) and words.run(parts.core) == parts.core:
        return f"number of {noun}" if nouns.is_count(reading, words) or reading.slot.type == "integer" else noun
    is_thing = noun in reading.around.things | reading.around.sought and noun not in words["establishment"]
    if is_thing and kind in ("name", "text") and not reading.slot.categorical:
        return f"{noun} name"
    return f"{noun} number" if kind == "phone" and head in words["phone"] else noun
