"""The phrases of a name and a description that could be a slot's noun, and the features that they are ranked by."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from attrs import frozen

from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.phrases import AUXILIARIES

_LINKS = ("of", "per", "to", "for", "on", "at", "in", "from", "with", "without", "since", "until", "after", "before")
_MOST_WORDS = 5
_LAST_START = 10
_MOST_WORDS_OF_A_GLOSS = 12


@frozen
class Noun:
    """A slot's noun in parts: "start date of the trip" has the `head` "date" and the `complement` "trip"."""

    text: str
    given_head: str = ""

    @property
    def core(self) -> list[str]:
        """The words before any preposition."""
        first, *rest = self.text.split() or [""]
        return [first, *takewhile(lambda word: word not in _LINKS, rest)]

    @property
    def head(self) -> str:
        return self.given_head or self.core[-1]

    @property
    def complement(self) -> list[str]:
        return [word for word in self.text.partition(" per ")[0].partition(" of ")[2].split() if word not in ARTICLES]


def candidates(reading: Reading, words: Vocabulary) -> dict[str, list[str]]:
    """Each well-formed noun with its features. None lacks a word of the name such as "minimum" or "previous"."""
    found: dict[str, list[str]] = {}
    for source, text in (("name", reading.name), ("description", reading.description)):
        for how, noun, start, end in _spans(text, words):
            is_whole = _is_whole_name if source == "name" else _is_first_phrase
            if how == "counted" and not is_count(reading, words):
                continue
            if is_whole(text, start, end, reading, words) and _is_sound(noun, reading, words):
                before, after = text[start - 1] if start else "^", text[end] if end < len(text) else "$"
                place = [f"{how} from {min(start, 5)}", f"{how} to {min(len(text) - end, 2)}", how]
                place += [f"before {before}", f"after {after}", f"before {words.tag(before)}:{words.tag(noun[0])}"]
                place += [f"after {words.tag(after)}", f"after {words.tag(noun[-1])}:{words.tag(after)}"]
                place += [f"whole {how} {bool(reading.description)}"] * (end - start == len(text))
                place += [f"nouns before {min(2, sum(map(words.is_noun, text[:start])))}"]
                found.setdefault(" ".join(noun), []).extend(f"{source} {feature}" for feature in place)
    telling = {words.stem(word) for word in words["telling"]}
    named = telling.intersection(words.content(reading.name)) - reading.own
    return {
        noun: [*dict.fromkeys(place), *_features(noun.split(), reading, words)]
        for noun, place in found.items()
        if not named or telling.intersection(words.content(noun.split())) >= named
    }


def is_count(reading: Reading, words: Vocabulary) -> bool:
    """Whether the schema says that the slot counts something. A plural noun alone may as well list things."""
    said = [*reading.name, *reading.description[:4]]
    is_counted = "many" in said or any(word in words["count"] for word in said) or reading.name[:1] in (["n"], ["no"])
    return is_counted or reading.numeric


def _is_whole_name(name: list[str], start: int, end: int, reading: Reading, words: Vocabulary) -> bool:
    """Whether the words outside the span are the thing, a unit, a period or mere filling."""
    per = name.index("per") if "per" in name and reading.per else len(name)
    spare = (
        words["unsaid"] | words["filler"] | words["user"] | {*reading.unit.split(), *reading.per.split(), "of", "the"}
    )
    outside = [*name[:start], *name[end:per]]
    if outside and end < per == len(name) and (name[-1] in words.rewrites("suffixes") or name[-1] in reading.unit):
        outside, spare = outside[:-1], spare | {"in", "square"}
    spare |= {"no", "n"} if start == 1 and words.is_plural(name[end - 1]) else set()
    if (
        not start
        and outside
        and words.is_person(name[end - 1])
        and (outside[0] == "who" or words.tag(outside[0]) == "-ing")
    ):
        # The "technician working on it" is the technician.
        return True
    is_negative = name[start] == "no" and " ".join(name[start : start + 2]) not in words["joined"]
    return all(word in spare or words.stem(word) in reading.own for word in outside) and not is_negative


def _is_first_phrase(text: list[str], start: int, end: int, reading: Reading, words: Vocabulary) -> bool:
    """Whether the span starts where the description's own noun phrase does, and not in a clause after it."""
    before = [word for word in text[:start] if word not in ARTICLES]
    if before[:2] == ["how", "many"] or before[:1] in (["what"], ["which"]):
        return start == 1 + (before[0] == "how") or before == ["what", "is"]
    spare = words["lead-in"] | words["filler"] | words["unsaid"] | {"of"}
    return all(word in spare or words.stem(word) in reading.own or words.tag(word) == "adjective" for word in before)


def _spans(text: list[str], words: Vocabulary) -> Iterator[tuple[str, list[str], int, int]]:
    """Runs of words as they stand, and turned as "date of the visit", "date_visit" and "seat_count" need."""
    for start in range(min(len(text), _LAST_START)):
        for end in range(start + 1, min(len(text), start + _MOST_WORDS + 1) + 1):
            span = _hyphenated(text[start:end], words)
            if words.is_function_word(span[0]) or span[-1] in ARTICLES:
                continue
            yield "as it stands", span, start, end
            bare = [word.removesuffix("'s") for word in span if word not in (*ARTICLES, "your", "this")]
            if link := next((i for i, word in enumerate(bare[:-1]) if word in ("of", "for")), 0):
                owner = [*bare[link + 1 : -1], words.lexicon.singular(bare[-1]) or bare[-1]]
                yield "turned", [*bare[: link - 1], *owner, bare[link - 1]], start, end
            elif len(span) > 1 and (span[0] in words["generic"] or span[-1] in words["telling"]):
                yield "head first", [*span[1:], span[0]], start, end
            if words.is_plural(span[-1]) and not any(map(words.is_function_word, span)):
                yield "counted", ["number", "of", *span], start, end
            if span[1:] and span[-1] in ("count", "quantity") and words.is_noun(span[-2]):
                yield (
                    "count last",
                    ["number", "of", *span[:-2], words.lexicon.plural(words.lemma(span[-2]))],
                    start,
                    end,
                )
            if span[1:] and span[-1] == "no":
                yield "number last", [*span[:-1], "number"], start, end
            if (deed := words.rewrites("deeds").get(words.verb(span[0]) or "")) and span[1:] and span[0] != deed:
                yield "verb first", [deed, *span[1:]], start, end


def _hyphenated(span: Sequence[str], words: Vocabulary) -> list[str]:
    joined: list[str] = []
    for word in span:
        joined += [f"{joined.pop()}-{word}" if joined and f"{joined[-1]} {word}" in words["joined"] else word]
    return joined


def _is_sound(noun: list[str], reading: Reading, words: Vocabulary) -> bool:
    """Whether it is a noun phrase, and of words rather than of abbreviations that nobody says."""
    inner = (word for index, word in enumerate(noun) if not (word in ARTICLES and noun[index - 1] in _LINKS))
    linked = [word for word in inner if words.is_function_word(word)]
    if linked[1:] or not set(linked) <= set(_LINKS) - {noun[0]} or len(noun) > _MOST_WORDS or noun[-1].endswith("'s"):
        return False
    heads = (Noun(" ".join(noun)).head, noun[-1])
    if (
        not all(words.is_noun(word) or word in words["nouns"] for word in heads)
        or noun[-1].isdecimal()
        or heads[0] == "one"
    ):
        return False
    is_verbal = words.is_finite_verb(noun[0]) and noun[1:] and not linked and not words.is_listed(noun[0])
    is_verbal = is_verbal or (noun[-1] in ("number", "value") and any(map(words.is_plural, noun[:-2])))
    return not is_verbal and all(words.is_word(word) or word in reading.description for word in noun)


def _features(noun: list[str], reading: Reading, words: Vocabulary) -> Iterator[str]:
    stems, head = words.content(noun), Noun(" ".join(noun)).head
    name, description = set(words.content(reading.name)), set(words.content(reading.description))
    yield f"tags {' '.join(map(words.tag, noun))}" if len(noun) < 4 else "long"
    yield from (f"length {len(noun)}", f"head {words.stem(head)}", f"head tag {words.tag(head)}")
    yield from (f"head in {kind}{' alone' * (len(noun) == 1)}" for kind in words.kinds(head))
    yield f"head in name {words.stem(head) in name} description {words.stem(head) in description}"
    yield f"head is thing {words.stem(head) in reading.own} {len(noun) == 1}"
    yield f"of name {min(2, len(name - set(stems) - reading.own))} left, {min(2, len(set(stems) - name))} added"
    yield f"shared words left {min(2, len(name & description - set(stems)))}"
    yield f"counts {noun[:2] == ['number', 'of']} {reading.numeric or reading.slot.type == 'integer'}"
    for word in noun:
        if word != head:
            yield from (f"has {'thing' if words.stem(word) in reading.own else word}", f"has tag {words.tag(word)}")
            yield from (f"has one in {kind}" for kind in words.kinds(word))
    for word in reading.name:
        if words.stem(word) not in stems:
            yield from (f"lacks {'thing' if words.stem(word) in reading.own else word}", f"lacks tag {words.tag(word)}")
            yield from (f"lacks one in {kind}" for kind in words.kinds(word))


def gloss(reading: Reading, words: Vocabulary) -> str:
    """A whole description that can serve as a noun, in quotes: "day on which the parcel arrives"."""
    text = reading.description[1:] if reading.description[:1] in (["the"], ["a"]) else reading.description
    text = text[: text.index(",")] if "," in text else text
    run = words.run(text)
    following = text[len(run)] if 0 < len(run) < len(text) else ""
    continues = following in closed.PREPOSITIONS | closed.WH_WORDS | {"that", "the", "you"}
    is_clause = following not in closed.WH_WORDS and "which" not in text and "that" not in text
    is_clause = is_clause and following in closed.PREPOSITIONS and not AUXILIARIES.isdisjoint(text)
    speaks_of_user = any(words.lemma(word) in words["user"] for word in text)
    is_noun = continues and words.has_type(run[-1]) and not is_clause and not speaks_of_user
    if following and words.is_participle(following) and "in" in text[len(run) :] and reading.unit:
        # "Energy used today in kWh"
        text, is_noun = text[: len(text) - 1 - text[::-1].index("in")], len(text) <= len(run) + 4
    return f'"{" ".join(text)}"' if is_noun and len(text) <= _MOST_WORDS_OF_A_GLOSS else ""


def plain(reading: Reading, words: Vocabulary) -> str:
    """The slot's own name as a noun. Hyphens keep one that is no noun phrase whole: "the sort-by value"."""
    name = _hyphenated(reading.name[:8], words)
    if name and (_is_sound(name, reading, words) or words.run(name) == name):
        return " ".join(name)
    if name and words.is_noun(name[-1]) and words.has_type(name[-1]):
        return f"{'-'.join(name[:-1])} {name[-1]}"
    run = words.run(name)
    following = name[len(run)] if run and name[: len(run)] == run and name[len(run) :] else ""
    if (
        following in (*_LINKS, *ARTICLES)
        and name[-1] not in (*closed.PREPOSITIONS, *ARTICLES)
        and all(map(words.is_word, name))
    ):
        return f'"{" ".join(name)}"'
    if following and words.is_participle(following) and len(run) + 1 == len(name):
        return f'"{" ".join(name)}"'
    return f"{'-'.join(name)} value".strip()
