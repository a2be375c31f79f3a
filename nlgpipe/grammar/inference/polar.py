"""The fact that a yes/no slot affirms or denies."""

from collections.abc import Iterator

from attrs import evolve

from nlgpipe.grammar.inference import clauses
from nlgpipe.grammar.inference.clauses import Clause
from nlgpipe.grammar.inference.concepts import SURE, Concept, Library
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.rules import Observed, filled
from nlgpipe.grammar.inference.vocabulary import ARTICLES, Vocabulary
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en.closed_classes import PARTICLES, PREPOSITIONS, WH_WORDS
from nlgpipe.lang.en.phrases import AUXILIARIES
from nlgpipe.lang.lexicon import VerbForm

# The phrases that say one fact.
Fact = list[Element]

_NEGATIVES = frozenset(("no", "not", "non", "never", "without", "X"))
_MOST_WORDS_OF_A_SHORT_FACT = 7
_OBLIGATIONS = ("must", "should")
_QUALITY_ENDINGS = ("proof", "resistant", "compatible", "compliant")
_DO: dict[str, VerbForm | None] = {"do": None, "does": "third-person", "did": "past"}


def facts(reading: Reading, concepts: list[tuple[float, Concept]], library: Library) -> Iterator[tuple[float, Fact]]:
    """Best first, each with its confidence: the description's clause, then the name or description in a frame."""
    words = library.words
    frames = [(probability, concept) for probability, concept in concepts if concept.type == "boolean"]
    stated, named = _with_adjective(_stated(reading, words), words), _named(reading, words)
    is_long = bool(stated) and len(stated[0].text.split()) > _MOST_WORDS_OF_A_SHORT_FACT
    yield from ((1, fact) for fact in ((named, stated) if is_long else (stated, named)))
    labels = [label for text in (reading.name, reading.description) if (label := _label(text, reading, words))]
    for label in labels:
        marked = [(1.0, c, rest) for _, c in frames if (rest := _unmarked(label, c)) != label and rest]
        # Without its mark, a frame that adds a meaning such as "allow" needs the model to be sure.
        usual = [(p, c, label) for p, c in frames if p >= SURE or _is_default(c, label, words)]
        # A word that can be an adjective is taken for one: a jacket does not "have a waterproof".
        is_adjective = "adjective" in words.lexicon.lemmas(label[-1]) and label[-1] not in words["amenity"]
        usual.sort(key=lambda frame: is_adjective and frame[1].element["takes"] != "quality")
        for probability, concept, rest in [*marked, *usual]:
            if complement := _complement(rest, concept.element["takes"], rest != label, reading, words):
                frame = evolve(concept.element, children=tuple(concept.phrases))
                fact = list(filled(frame, Observed({}, {"complement": complement}), words).children)
                yield probability, _with_adjective(fact, words)


def _is_default(frame: Concept, label: list[str], words: Vocabulary) -> bool:
    """Whether the frame may be tried though the model doubts it. "Has a" may not, before a word that nobody knows."""
    needs_noun = frame.element["takes"] in ("noun", "person")
    return frame.element.flag("general") and (not needs_noun or label[-1].isupper() or words.knows(label[-1]))


def _named(reading: Reading, words: Vocabulary) -> Fact:
    """From a name that is a clause: `clinic_accepts_cards`, `patient_has_allergy`."""
    clause = clauses.split(reading.name, words) if _NEGATIVES.isdisjoint(reading.name) else None
    if not (clause and clause.rest) or not (
        clause.verb in ("is", "are") or words.verb(clause.verb) in words["property-verb"]
    ):
        return []
    is_noun = words.run(clause.rest) == clause.rest and not _is_quality(clause.rest, words)
    clause = evolve(clause, rest=words.indefinite(clause.rest).split()) if is_noun else clause
    return [clauses.phrase(evolve(clause, rest=_with_article(clause.rest, words)), reading, words)]


def _with_article(phrase: list[str], words: Vocabulary) -> list[str]:
    """ "In a flood zone" for the name's "in flood zone". "In stock" needs none."""
    is_compound = phrase[2:] and phrase[0] in PREPOSITIONS and words.run(phrase[1:]) == phrase[1:]
    return [phrase[0], *words.indefinite(phrase[1:]).split()] if is_compound else phrase


def _label(text: list[str], reading: Reading, words: Vocabulary) -> list[str]:
    """A name, or a description as short as one, without "flag" and without the thing."""
    label = [word for word in text if word not in words["flag"] and word not in ("any", "y", "n")]
    label = label[1:] if label[:1] in (["for"], ["of"]) and label != text else label
    label = label[:-1] if label[1:] and label[-1] in ("applies", "applicable") else label
    at = label[:1] in (["is"], ["has"])
    if len(label) > at + 1 and words.stem(label[at]) in reading.own:
        del label[at]
    return (
        label
        if len(label) <= 5
        and not WH_WORDS.intersection(label)
        and all(map(words.is_word, label))
        and _NEGATIVES.isdisjoint(label)
        else []
    )


def _unmarked(label: list[str], concept: Concept) -> list[str]:
    """ "pets" for "pets allowed" and "is allow pets", if the concept has those marks."""
    for mark in sorted((mark.split() for mark in concept.element["marks"].split(",")), key=len, reverse=True):
        for text in (label, label[1:] if label[0] == "is" else label):
            if mark and text[: len(mark)] == mark:
                return text[len(mark) :]
            if mark and text[-len(mark) :] == mark and mark[0] not in (*AUXILIARIES, "with"):
                return text[: -len(mark)]
    return label


def _complement(text: list[str], takes: str, is_marked: bool, reading: Reading, words: Vocabulary) -> str:
    """The words as the kind of phrase that a frame `takes`. Empty unless the lexicon shows that they are one."""
    first, last = text[0], text[-1]
    is_noun = words.run(text) == text[first in ARTICLES :] and last not in words["state"]
    is_noun = is_noun and not (text[1:] and words.is_finite_verb(first) and first not in words["counted"])
    is_noun = is_noun and (is_marked or not (_is_quality(text, words) or (text[1:] and first in words["command"])))
    # "Is a student" is said of the user, and "has a guide" only if the name has "has".
    is_person = is_noun and words.is_person(last) and not words.is_plural(last)
    if takes == "person" or (is_person and (takes == "quality" or not is_marked)):
        return words.indefinite(text) if is_person and (takes == "person") != (words.stem(last) in reading.own) else ""
    if takes in ("noun", "name"):
        return "" if not is_noun else " ".join(text) if takes == "name" or first in ARTICLES else words.indefinite(text)
    if takes == "participle":
        return " ".join(text) if words.is_participle(first) and not (text[1:] and is_noun) else ""
    if takes == "quality":
        text = text[:-1] if text[1:] and words.stem(last) in reading.own and _is_quality(text[:-1], words) else text
        has_subject = text[1:] and words.is_participle(text[-1]) and words.tag(first).startswith(("noun", "acronym"))
        if _is_quality(text, words) and not has_subject and not words.is_finite_verb(first):
            return " ".join(_with_article(text, words))
        return words.indefinite(text) if is_noun and (is_marked or words.stem(last) in reading.own) else ""
    if takes == "verb":
        text = [*text[1:], "automatically"] if first in ("auto", "automatically") and text[1:] else text
        verb, rest = words.verb(text[0]), text[1:]
        is_verb = is_marked or words.is_finite_verb(text[0]) or verb in words["command"] | words["property-verb"]
        is_verb = is_verb or "noun" not in words.lexicon.lemmas(text[0]) or rest == ["automatically"]
        if not (verb and is_verb and rest) or words.tag(text[0]) in ("-ed", "-ing") or text[0] in AUXILIARIES:
            return ""
        if words.run(rest) == rest and not _is_quality(rest, words):
            return f"{verb} {words.indefinite(rest)}"
        return f"{verb} {' '.join(rest)}" if rest[0] in PREPOSITIONS or words.tag(rest[-1]).endswith("adverb") else ""
    subject = text[1:-1] if first in ("is", "are") else [word for word in text[:-1] if word not in ("is", "are")]
    if subject and words.run(subject) == subject and _is_quality([last], words):
        copula = "are" if words.is_plural(subject[-1]) else "is"
        return f"{'the ' * words.indefinite(subject).startswith('a ')}{' '.join(subject)} {copula} {last}"
    return ""


def _stated(reading: Reading, words: Vocabulary) -> Fact:
    """From "Whether the hotel has wifi", "True if pets are allowed", "Is the fare refundable?"."""
    text = [word for word in reading.description if word not in (words["filler"] | {"any"}) - {"available"}]
    text = ["can" if word == "may" else word for word in _embedded(text, reading, words)]
    if len(text) > 3 and text[-3] in ("in", "inside", "at", "on", "for") and words.stem(text[-1]) in reading.own:
        text = text[:-3] if text[-4] in words["state"] else text
    text = text[:-1] if text[-1:] == ["available"] and {"has", "have"} & set(text) else text
    if _NEGATIVES.intersection(text) or (text[-1:] and text[-1] in PREPOSITIONS - {"on", "in"}):
        return []
    if text[:1] == ["to"] and text[2:] and words.verb(text[1]) == text[1] and all(map(words.is_word, text)):
        return [Element("action", text=" ".join(text[1:]))]
    # After "whether", an "or" may start the opposite case. After "if" it cannot.
    if not (clause := clauses.split(text, words, ["or"] if "if" in reading.description[:4] else [])):
        return []
    if clause.verb in _OBLIGATIONS:
        # The opposite of "must be" is "doesn't have to be", not "mustn't be".
        is_plural = words.is_plural(clause.subject[-1]) or clause.subject == ["you"]
        clause = Clause(clause.subject, "have" if is_plural else "has", ["to", *clause.rest])
    if clause.subject in (["someone"], ["anyone"]):
        said = " ".join([clause.verb, *clause.rest])
        return [Element("clause", {"when": w}, f"{who} {said}") for w, who in (("yes", "someone"), ("no", "nobody"))]
    if len(clause.rest) == 1 and words.is_participle(clause.rest[0]) and words.verb(clause.rest[0]) in words["wish"]:
        wanted = " ".join(clause.subject)
        return [Element("modifier", text=f"with {wanted}"), Element("clause", text=f"you want {wanted}")]
    return [clauses.phrase(clause, reading, words)]


def _embedded(text: list[str], reading: Reading, words: Vocabulary) -> list[str]:
    """The clause of a description, as a statement."""
    if text[1:3] == ["true", ","]:
        return text[3:]
    openers = (
        index + 1
        for index, word in enumerate(text)
        if word in ("whether", "if") or (word in ("that", "when") and index and text[index - 1] in words["flag"])
    )
    start = next(openers, 0)
    if "false" in text[:start]:
        return []
    clause = " ".join(text[start:]).removeprefix("or not ").removesuffix(" or not").split()
    if "," in clause and {"false", "true", "otherwise", "yes"}.intersection(clause):
        clause = clause[: clause.index(",")]
    is_question = reading.slot.description.rstrip().endswith("?") or clause[:1] in (["is"], ["are"], ["does"], ["do"])
    is_question = is_question and clause[1:2] not in (["a"], ["an"], ["be"])
    if not start and clause[1:] and not (is_question and clause[0] in AUXILIARIES):
        # "Has a roof" and "Prone to flooding" leave their subject out.
        is_verb = clause[0] in AUXILIARIES or (words.is_finite_verb(clause[0]) and words.is_function_word(clause[1]))
        is_quality = clause[1] in PREPOSITIONS and words.tag(clause[0]).startswith(("adjective", "-ed"))
        if (is_verb or is_quality) and words["flag"].isdisjoint(clause) and "it" not in clause:
            return ["it", *["is"] * (not is_verb), *clause]
        if clause[0] in AUXILIARIES:
            return []
    if start or not clause or clause[0] not in AUXILIARIES:
        return clause if start or (clause[2:] and words["flag"].isdisjoint(clause)) else []
    operator, *rest = clause
    size = 1 + (bool(rest) and rest[0] in (*ARTICLES, "this", "your") and rest[1:2] not in (["a"], ["an"]))
    if rest[size:] and words.stem(rest[size - 1]) not in reading.own and rest[0] not in ("there", "it", "you", "this"):
        is_be = operator in ("is", "are", "was", "were", "has", "have")
        places = range(size, len(rest))
        starts = (
            i for i in places if (_is_quality(rest[i : i + 1], words) if is_be else words.verb(rest[i]) == rest[i])
        )
        size = next(starts, len(rest))
    subject, rest = rest[:size], rest[size:]
    if not rest or (operator in _DO and (words.verb(rest[0]) != rest[0] or words.is_closed(rest[0]))):
        return []
    if operator in _DO:
        return [*subject, words.lexicon.verb_form(rest[0], form) if (form := _DO[operator]) else rest[0], *rest[1:]]
    return [*subject, operator, *rest]


def _is_quality(phrase: list[str], words: Vocabulary) -> bool:
    """Whether it can follow "is": "furnished", "family friendly", "good for kids", "on sale"."""
    if len(phrase) == 2 and words.is_participle(phrase[0]) and phrase[1] in PARTICLES:
        return True
    if words.is_closed(phrase[0]) and phrase[0] not in words["quality"]:
        return len(phrase) > 1 and phrase[0] in PREPOSITIONS
    ends = (phrase[i - 1] for i, word in enumerate(phrase) if word in PREPOSITIONS)
    head = next(ends, phrase[-1])
    classes = words.lexicon.lemmas(head.rpartition("-")[2])
    if head in words["quality"] | words["state"] or words.is_participle(head):
        return True
    if head.endswith(_QUALITY_ENDINGS) and head != "proof":
        return True
    if head.endswith(("able", "ible", "less")):
        return "adjective" in classes or "noun" not in classes
    return "adjective" in classes and ("noun" not in classes or head != phrase[-1])


def _with_adjective(fact: Fact, words: Vocabulary) -> Fact:
    """What "is refundable" is also "a refundable ticket"."""
    verb, *rest = fact[0].text.split() if fact and fact[0].tag == "predicate" else [""]
    if verb == "be" and 0 < len(rest) <= 2 and not words.is_function_word(rest[0]) and _is_quality(rest[-1:], words):
        is_single = len(rest) == 1 or words.is_noun(rest[0])
        return [*fact, *[Element("adjective", text="-".join(rest))] * is_single]
    return fact
