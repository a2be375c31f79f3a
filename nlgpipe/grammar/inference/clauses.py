"""The statement inside a description: "Whether the hotel has wifi", "The day on which the parcel arrives"."""

from collections.abc import Collection
from itertools import pairwise

from attrs import frozen

from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en.closed_classes import PARTICLES, PREPOSITIONS, SUBORDINATORS, WH_WORDS
from nlgpipe.lang.en.phrases import AUXILIARIES

_MOST_WORDS = 11
_SUBJECTS = ("it", "this", "you", "there", "we", "they", "someone", "anyone", "X")
# With these a clause says something else when it is cut out of its description, or when it is negated.
_UNSAFE = {"or", ",", "might", "could", "would", "shall", "ought", "he", "she", "one", "themselves", "them"}
_UNSAFE |= SUBORDINATORS | WH_WORDS
_FOR_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}


@frozen
class Clause:
    subject: list[str]
    verb: str
    rest: list[str]


def split(text: list[str], words: Vocabulary, allowed: Collection[str] = ()) -> Clause | None:
    """A simple clause of real words, parted at its finite verb. Words that are `allowed` may follow the verb."""
    if not 1 < len(text) <= _MOST_WORDS or _UNSAFE.difference(allowed).intersection(text) or "they" in text[1:]:
        return None
    if not all(word == "X" or word.isdecimal() or words.is_word(word) for word in text):
        return None

    def agrees(at: int) -> bool:
        subject, word = text[at - 1], text[at]
        is_plural = words.is_plural(subject) or subject in ("you", "we", "they")
        if words.verb(word) == word:
            return is_plural or (subject in words["user"] and at == 1)
        return words.is_finite_verb(word) and not is_plural

    def is_past(at: int) -> bool:
        """After a noun, "made" may as well be a participle. "Took" cannot, and nor can the end of a whole clause."""
        verb = words.verb(text[at])
        is_past = bool(verb and verb != text[at] and words.lexicon.verb_form(verb, "past") == text[at])
        return is_past and (text[0] in ("the", *_SUBJECTS) or not words.is_participle(text[at]))

    for is_verb in (lambda at: text[at] in AUXILIARIES and text[at - 1] != "to", agrees, is_past):
        for at in range(1, len(text)):
            if is_verb(at) and _is_subject(text[:at], words):
                return Clause(text[:at], text[at], text[at + 1 :])
    return None


def _is_subject(text: list[str], words: Vocabulary) -> bool:
    if len(text) == 1 and text[0] in _SUBJECTS:
        return True
    if words.tag(text[-1]).endswith(("adverb", "adjective")):
        return False
    run = words.run(text[1:] if text[0] == "X" else text)
    is_whole = run == text[text[0] in (*ARTICLES, "this", "your", "X") :]
    return bool(run) and is_whole and not any(map(words.is_finite_verb, run[1:-1]))


def phrase(clause: Clause, reading: Reading, words: Vocabulary) -> Element:
    """A predicate if it is said of the thing, and else a clause. The user is "you"."""
    subject, verb, rest = clause.subject, clause.verb, clause.rest
    head, is_bare = words.lemma(subject[-1]), subject[0] not in (*ARTICLES, "your", *_SUBJECTS)
    is_one = not words.is_plural(subject[-1]) and len(subject) - (not is_bare) <= 1 and subject[0] not in ("a", "an")
    is_thing = is_one and (words.stem(head) in reading.own or head in ("it", "this"))
    is_wishing = head in words["wisher"] and words.verb(verb) in ("want", "wish", "intend", "plan")
    text = " ".join(rest).replace("the user's", "your").replace("the user", "you")
    if is_thing and (verb in ("is", "has") or words.is_finite_verb(verb)) and rest[:1] != ["been"]:
        return Element("predicate", text=f"{'be' if verb == 'is' else words.verb(verb)} {text}".strip())
    if is_thing and verb in ("was", "will", "can", "has") and rest:
        return Element("predicate", text=f"{verb} {text}")
    if is_thing and reading.around.thing:
        subject = ["the", reading.around.thing]
    elif is_one and (head in words["user"] - words["third-party"] or is_wishing):
        subject, text = ["you"], f" {text}".replace(" their ", " your ")
        verb = _FOR_YOU.get(verb) or (words.is_finite_verb(verb) and words.verb(verb)) or verb
    elif subject[:2] == ["the", "user's"] or subject[0] == "user's":
        subject = ["your", *subject[subject.index("user's") + 1 :]]
    elif subject[0] == "this" and subject[1:]:
        subject = ["the", *subject[1:]]
    elif (
        is_bare
        and words.indefinite(subject).startswith("a ")
        and not subject[0].endswith("ing")
        and not _is_written_bare(subject, reading, words)
    ):
        subject = ["the", *subject]
    return Element("clause", text=" ".join([*subject, verb, *text.split()]))


def _is_written_bare(subject: list[str], reading: Reading, words: Vocabulary) -> bool:
    """Whoever writes "Whether motion was detected" has left the article out on purpose, as a name's writer has not."""
    head = subject[-1]
    is_described = reading.description[: len(subject) + 1] in (["whether", *subject], ["if", *subject])
    is_abstract = head.endswith(("ion", "ce", "age", "ment", "work", "al")) and head not in reading.entities
    return head in words["amenity"] - words["payment"] or (is_described and is_abstract)


def with_value(reading: Reading, kind: str, unit: str, words: Vocabulary) -> Element | None:
    """A description's relative or wh-clause, with X in its gap: "When the show ends" gives "the show ends at X"."""
    text = reading.description[1:] if reading.description[:1] == ["the"] else reading.description
    if unit and text[-1:] == unit.split()[-1:] and "in" in text:
        text = text[: len(text) - 1 - text[::-1].index("in")]
    text = [word for word in text if word not in words["filler"] - {"available", "all", "some"}]
    text = text[: text.index(",")] if "," in text else text
    if text[2:] and text[0] in words["date"] | {"time"} and text[1] in ("the", "your", "you", "it"):
        text = ["when", *text[1:]]
    opener, body, value = _opener(text, words), [], ["X", *unit.split()]
    if not opener or not (body := text[len(opener) :]) or reading.slot.description.rstrip().endswith("?"):
        return None
    if opener[:2] in (["how", "many"], ["number", "of"]):
        value = ["X", *(word for word in opener[2:] if word not in ("that", "which", "who"))]
    if opener[-1] in ("when", "where") or opener[-2:-1] in (["on"], ["at"], ["in"], ["by"], ["from"], ["to"]):
        is_city = not words["city"].isdisjoint((*opener, *reading.name))
        usual = {"date": "on", "time": "at", "place": "in" if is_city else "at"}.get(kind)
        preposition = opener[-2] if opener[-1] == "which" else usual
        is_stranded = body[-1] in PREPOSITIONS
        statement = [*body, *([] if is_stranded else [preposition]), "X"] if preposition else []
    elif body[0] in AUXILIARIES or (words.is_finite_verb(body[0]) and opener[-1] in ("who", "that", "which")):
        is_inverted = body[1:2] and body[1] in ("the", "your", *_SUBJECTS) and body[0] in AUXILIARIES
        statement = [] if is_inverted else [*value, *body]
    else:
        statement = _with_object(body, value, words) if opener != ["how", "long"] or kind == "duration" else []
        if opener == ["how", "long"] and not {"last", "take"} & set(map(words.verb, body)):
            statement = [*body, *["for"] * (body[-1] != "for"), *value] if statement else []
    clause = split(statement, words)
    return phrase(clause, reading, words) if clause else None


def _opener(text: list[str], words: Vocabulary) -> list[str]:
    """The words that stand for the value. A noun among them says no more than the value's type does."""
    if text[:2] in (["how", "many"], ["number", "of"]):
        end = next((at + 1 for at in range(2, min(5, len(text))) if words.is_plural(text[at])), 0)
        return text[: end + (text[end : end + 1] in (["that"], ["which"], ["who"]))] if end else []
    if text[:2] in (["how", "much"], ["how", "long"]):
        return text[: 2 + (text[2:3] == ["money"])]
    if text[:1] in (["when"], ["where"], ["what"], ["who"]):
        return text[:1]
    text = ["amount", *text[1:]] if text[:1] == ["sum"] else text
    at = 3 if text[:3] == ["amount", "of", "money"] else 1
    if not text[at + 1 :] or not (words.has_type(text[0]) or words.is_person(text[0])):
        return []
    if text[at] in PREPOSITIONS and text[at + 1] == "which":
        return text[: at + 2]
    return text[: at + 1] if text[at] in ("when", "where", "that", "which", "who") else []


def _with_object(body: list[str], value: list[str], words: Vocabulary) -> list[str]:
    """The value goes after a last preposition, or else after the verb, if that has no object yet."""
    if not (clause := split(body, words)):
        return []
    if body[-1] in PREPOSITIONS:
        return [*body, *value]
    end = len(clause.subject) + 1
    for before, word in pairwise([*body[end - 1 :]]):
        follows_auxiliary = before in (*AUXILIARIES, "be", "been", "to", "still", "already") and words.verb(word)
        is_infinitive = word == "to" and body[end + 1 :] and words.verb(body[end + 1]) == body[end + 1]
        if not (follows_auxiliary or is_infinitive or word in (*PARTICLES, "be", "still", "already")):
            break
        end += 1
    is_open = end == len(body) or body[end] in PREPOSITIONS or body[end] in ("each", "every", "today", "now")
    return [*body[:end], *value, *body[end:]] if is_open else []
