"""Cutting a grammar's phrases out of finished sentences: "cost X" from "Sure! It only costs {0}, sadly".

Each pattern admits one small, well-formed construction and nothing around it, so small talk is left behind, and a
sentence with a typo or a missing word matches none. The tags are `tagging`'s, and these, which the caller adds:

    X, Y      the value in question, and any other     NUM, ONE   a bare number, and the number 1
    NAME      a value that names the thing             COUNT      the number of matches
    THING     the noun for what the domain offers      TASK       the noun for what a task makes or changes
    DOING     the verb of the turn's task              COUNTS     a number of things
    ELSE      any word after a plural other than the thing's, which "they" may then stand for
    AFFIX     a value in a compound: "X-star"          AMOUNT     a value of any numeric type
    SLOT      a word of one of the turn's slots        OWNER      the thing's noun with 's
    DIGITS    a value that is a number, or a grade
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise, starmap
from typing import NamedTuple

from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.articles import indefinite_article
from nlgpipe.lang.en.tagging import Encoded, Sentence, TaggedWord, WordPattern
from nlgpipe.lang.en.words import verb_of
from nlgpipe.lang.lexicon import Lexicon

_PARTS = {
    "OPENING": "START | MARK | and | but | so | that | also",
    "NOUNS": "ADJ? (VBG|NS)? N{0,2} (N|NS)",
    "NP": "(a|an) (ADJ|VBN)? N{1,3} | (the|your) NOUNS | (some|any)? ADJ? N? (NS|MASS)",
    "QUALITIES": "(ADJ | (?= DIGITS) Y N | Y){0,2}",
    "HEAD": "THING | TASK",
    # "Accidental damage" needs no article, but "it has pool" is as likely a slip.
    "FEATURE": "NP | ADJ? N? (?= SLOT) UNCOUNTED",
    "OTHER": "(?! to VB) PREP (a|an|the|your)? N? Y (N|NS){0,2}",
    "OTHERS": "(MARK? (VBG|VBN)? (OTHER|Y) RATE?){0,5} MARK?",
    # After a finite verb, a preposition is that verb's: "arrives at Y at X".
    "MODIFIED": "(HEAD | NAME | Y NS | (?= COUNTS) Y) OTHERS"
    " | (N | (?! VBZ) NS | to VB | VBG | DOING | BE | :) (?= MARK? (VBG|VBN)? (OTHER|Y)) OTHERS",
    # What may follow a phrase without changing its meaning.
    "EDGE": "(?= END | MARK | and | but | which | that | Y | (VBG|VBN)? PRT? PREP? OTHER | VBG PRT? PREP? Y"
    " | (as well|too|for you|instead|there|then) (END|MARK))",
    "OWN": "(?! HEAD (?! N|NS) | VBG) (N|NS)",
    "UNITS": "UNIT | ADJ? N? NS | MASS",
    "NUMBER": "(?= ONE) X ADJ? N{1,2} | (?= NUM) X UNITS",
    "RATE": "(per|a|each) N | in total | each",
    "VALUE": "((a|an) ADJ? N{1,2} of (NUMBER|X) | (a|an) (X UNIT? (N|VBG)? OWN (of N)? | (?! AFFIX) X)"
    " | NUMBER (of N | away | long | old | left | remaining | (?= SLOT) ADJ)? | (?= AMOUNT) X of (?= SLOT) NOUNS"
    " | (the|your)? (?! NUM) X N? OWN | the? OWN X | (the|your)? (?! AFFIX) X) RATE?",
    "VAGUE": "only | just | about | around | approximately",
    "PASSING": "also | currently | now | only | just",
    "SUBJECT": "((OPENING|OTHER) (it|he|she|(the|this|that|your) (THING|one)|the? NAME|THING Y|(the|your) Y THING)"
    " | ((?= N) THING | NAME) OTHER{0,3} MARK? (that|which|who)) OTHER{0,3}",
    "SUBJECTS": "OPENING ((?! ELSE) they | (the|these|your) (?= NS) THING) | (?= NS) THING (that|which)",
    "HOLDER": "SUBJECT | SUBJECTS | (SUBJECT|SUBJECTS) ANY{2,12} (and|but)",
    "STATE": "ADJ | VBN | (in|on|for) (?= (a|an|the)? SLOT) NP only?",
    "PARTICLE": "PRT | (in|on) (?= PREP | END | MARK)",
    "PARTICIPLE": "(VBG | (?= VT) VBN) PARTICLE?",
    "FINITE": "(VBZ | last? VBD) PARTICLE? again? | VBZ (?= (a|an|the)? SLOT) NP (?= PREP)",
    "AUXILIARY_GROUP": "((is|are|was|were|will be|can be|(has|have) been) (VBN|VBG) | will VB) PARTICLE?"
    " | (is|are) (ADJ (?= PREP) | VBN of)",
    # A value of another slot may come between the verb and a place or a time.
    "TO_VALUE": "((OTHER|Y){1,3} (?= on|at|in|from|to))? (?! to VB) [link: PREP?] VAGUE? [value: VALUE] EDGE",
    "TO_NOUN": "(?! to VB) [link: at|in|on|for|from|to|by|with|until|through|via|near|within|out_of] [value: VALUE]"
    " (EDGE | (?= AUX|VBZ))",
    "WANT": "would (like|prefer) | want | need | wish",
    "WILLING": "would you (like|prefer) | do you (want|need|wish|prefer|plan)",
    "DEED": "VB PARTICLE? (NP | (another|this|that) N{1,2})",
    "DEED_END": "(?= END | MARK | and | or | now | there | here | then | today | at | in | for | with | OTHER)",
    "WH_NOUN": "(what|which) (ADJ? N? (N|NS) (of N? (N|NS))?)? | whose N | how_many N? NS"
    " | how_much ((N|NS)? (MASS|UNCOUNTED))? | who",
    "WH_ADVERB": "where | when | how_long | (what|which) (time|date|day) | how_many (days|nights) | PREP WH_NOUN",
    "YOU_DO": "WILLING me? to | (do|will|did) you | (should|shall) i | (does|will|should) (NP|it|this)",
    "YOU_ARE": "(are you | will you be) (?! STATIVE)",
    "VERB_PHRASE": "PARTICLE? (NP|it)? PRT? (PREP NP)?",
    "WH_QUESTION": "WH_ADVERB (YOU_DO VB VERB_PHRASE | YOU_ARE VBG (to VB)? VERB_PHRASE | WILLING NP"
    " | (is|was) (NP | (NP|it) VBN))"
    " | (WH_NOUN|where) ((YOU_DO VB | YOU_ARE VBG (to VB)?) PRT? NP? | is NP | are you interested) PREP"
    " | WH_NOUN (WILLING | (YOU_DO (?= VT) VB | YOU_ARE (VBG to (?= VT) VB | (?= VT) VBG)) PRT?) ((for|in) NP)?"
    " | WH_NOUN do you have in mind"
    " | how_many NS (are|will be) ((?! VT) VBG | there | (there)? in NP)"
    " | what (is|are) (the|your) VBN? NOUNS (of (N|NS) | (of|for) NP | you WANT to (?= VT) VB)?"
    " | do you have (a|an) (VBN|ADJ)? N{1,2} in mind"
    " | (can|could) you please? (tell me|give me|provide) (the|your) VBN? NOUNS (of NP)?",
    "POLAR_QUESTION": "WILLING (NP | to VB VERB_PHRASE) | (do|will|did) you VB VERB_PHRASE | are you (NP | ADJ PREP NP)"
    " | (is|are) NP (okay|ok|fine) | (should|does) NP VB NP",
    "QUESTION_END": "(?= OTHER{0,3} END | MARK? and (WH_NOUN|WH_ADVERB|AUX))",
    "DONE": "successfully? VBN PRT? successfully?",
}
# Under each kind of excerpt, the roles that it may have, and their patterns.
_PATTERNS = {
    "value": (
        ("modifier", "[head: HEAD|NAME] MARK? ((that|which)? is)? TO_NOUN"),
        ("modifier", "[head: HEAD] [link: of] [value: X] EDGE"),
        ("modifier", "(MODIFIED) ((that|which)? is)? TO_NOUN"),
        ("modifier", "(HEAD | Y (N|NS)?) OTHER{0,4} MARK? and? [verb: PARTICIPLE] TO_VALUE"),
        ("predicate", "(THING|NAME) OTHERS and? [verb: (?! STATIVE) VBG PARTICLE?] TO_VALUE"),
        ("adjective", "(a|an|COUNT|your) ADJ? [value: X N?] Y? HEAD"),
        ("object", "(START | : | DOING | like | want | need) (?= COUNTS) [value: NUMBER] EDGE"),
        ("object", "DOING [value: X] EDGE"),
        (
            "kind",
            "((there|it|that|which|NAME OTHER?) is also? | NAME MARK) (a|an|another) ADJ?"
            " (?! NUM|NAME|AFFIX) [value: X] (EDGE | (?= called|named|in))",
        ),
        ("predicate", "SUBJECT PASSING? [verb: AUXILIARY_GROUP | FINITE | is] PASSING? you? TO_VALUE"),
        ("predicate", "SUBJECT (should | would | is (expected|going) to) [verb: VB PARTICLE?] you? TO_VALUE"),
        ("predicate", "SUBJECTS PASSING? [verb: AUXILIARY_GROUP | VB PARTICLE? | are] PASSING? TO_VALUE"),
        (
            "predicate",
            "SUBJECT last? (is|VBZ|VBD) ANY{1,12} and PASSING? [verb: is VBN | (?= VBZ) FINITE | is] TO_VALUE",
        ),
        (
            "action",
            "(you (WANT to | will) | WILLING to) (?! DOING) [verb: VB PARTICLE? (the THING PRT?)?] TO_VALUE",
        ),
        ("action", "you (are|will be) (?! DOING) [verb: VBG PARTICLE? (the THING PRT?)?] TO_VALUE"),
        (
            "clause",
            "OPENING [owner: the|your|their|its|his|her|NAME 's|the OWNER]? (Y (THING|TASK)?)?"
            " [noun: NOUNS (per N | of (N|NS) | of the N)?] ((of|for|at|in) (the|your|this|that)? (Y N? | HEAD))?"
            " [verb: AUXILIARY_GROUP | is | are | will be | (?! NS) VBZ PARTICLE? | (?! N) VBD | VBZ]"
            " PASSING? TO_VALUE",
        ),
        ("clause", "OPENING [verb: there (is|are)] (?= NUMBER | (a|an) AMOUNT) TO_VALUE"),
        ("clause", "OPENING [verb: you (have | can VB (them|it|the THING))] TO_VALUE"),
        ("clause", "OPENING (?! NAME|NUM) [value: X] [verb: is] [owner: the|your] [noun: NOUNS] (?= END | and)"),
        ("noun", "(a|an) [noun: ADJ? N{1,2}] of X (?! N|NS|UNIT)"),
    ),
    "polar": (
        ("predicate", "HOLDER PASSING? ((does|do) [not: not]?)? [verb: (VBZ|VB) with?] [value: FEATURE] EDGE"),
        ("predicate", "HOLDER [verb: has|have] [not: no] [value: NOUNS] EDGE"),
        ("predicate", "HOLDER [verb: is|are] [not: not]? [value: STATE] EDGE"),
        ("predicate", "HOLDER [verb: has|have] [not: not]? [value: been VBN] EDGE"),
        ("clause", "OPENING [subject: FEATURE] [verb: is|are] [not: not]? [value: STATE] EDGE"),
        ("clause", "OPENING [subject: (the|your) (?! THING) N] [verb: has] [not: no] [value: NOUNS] EDGE"),
        ("modifier", "(with | [not: without]) [value: FEATURE] EDGE"),
    ),
    "question": (("question", "OPENING [words: WH_QUESTION] QUESTION_END"),),
    "polar question": (("question", "OPENING [words: POLAR_QUESTION] (?= END | MARK? and (WH_NOUN|WH_ADVERB|AUX))"),),
    "any question": (("question", "START [words: ((?! MARK|UNKNOWN|Y|END) ANY){2,20}] ASKED"),),
    "asked noun": (("noun", "(what (is|are) | tell me) (the|your) [noun: NOUNS (of (N|NS))?] END"),),
    "denial": (("denial", "(not | no (?! MARK|END) | never | without)"),),
    "goal by name": (("goal", "(WILLING | you WANT) me? to [words: (?= VT) VB PRT?] NAME (EDGE | with | without)"),),
    "formula": (("formula", "START [words: (AUX|what|how) ANY+ ASKED | VB ANY+ (?! ASKED) END | ANY{1,3} END]"),),
    "goal": (
        (
            "goal",
            "((WILLING | you WANT) me? to | (shall|should|can) i | (unable|not able) to | (could|can) not)"
            " (go ahead and)? [words: DEED] DEED_END",
        ),
    ),
    "success": (
        (
            "success",
            "OPENING [words: (the|your) NOUNS ((has|have) successfully? been DONE | BE now? (DONE|ADJ|VBG)"
            " | (has|have) (?! VT) VBN) | i have? successfully? (VBD|VBN) PRT? (the|your) NOUNS successfully?]"
            " (?= END | MARK | and | OTHER | (for you|now) END)",
        ),
    ),
    "failure": (
        (
            "failure",
            "OPENING [words: (the|your) NOUNS ((could|can) not be VBN | (was|were) (not (VBN|ADJ) | unsuccessful)"
            " | (has|have)? failed) | i ((was|am) (unable|not able) to | could not) DEED] DEED_END",
        ),
    ),
    "thing": (
        ("thing", "COUNT (other|such)? QUALITIES [noun: N? NS | N] (?! N|NS)"),
        ("thing", "(a|an) QUALITIES [noun: N{1,2}] OTHER? (called|named) Y"),
        ("thing", "OPENING (it|this) is also? (a|an) (?= ADJ? Y) QUALITIES [noun: N] (?= END | MARK | VBN)"),
        ("thing", "OPENING Y is (a|an) QUALITIES [noun: N{1,2}] (?= END | MARK | PREP | VBN | that)"),
        (
            "thing",
            "(there is | i (have? found|have) | about) (a|an) QUALITIES [noun: N] (that|which)? (VBG|VBZ|VBN)? OTHER",
        ),
        ("subject", "OPENING [owner: the|your] [noun: N] (is? VBG | is VBN | VBZ) (PREP? Y)"),
    ),
    "naming": (("name", "(THING OTHER? (called|named) X | OPENING X is (a|an) QUALITIES THING)"),),
    "attributive": (("name", "(a|an|your) X (N|NS)"),),
    "name": (("name", "(OPENING | about | is | are | VBZ | VB PRT? | VBN) the? X (?! (?! VBZ) (N|NS) | 's)"),),
    "unit": (("unit", "(?= NUM) X [words: (UNIT|NS) (per N)?] (?! N|NS|per)"),),
}
_OF_TASK = ("goal", "failure")


class Excerpt(NamedTuple):
    """`words` are those of `text`, with their tags. A yes/no phrase is written for yes, and may have been `negated`."""

    role: str
    text: str
    words: Sentence
    negated: bool = False


def excerpts(kind: str, sentence: Encoded, lexicon: Lexicon, dropped: str = "") -> Iterator[Excerpt]:
    """The phrases of one kind. `dropped` is a preposition that the text may have left out, as in "leaves tomorrow"."""
    for role, pattern in _compiled(kind):
        for found in pattern.find(sentence):
            parts = _Captures(found, lexicon, dropped)
            for own_role, words in parts.polar(role) if kind == "polar" else parts.phrases(role):
                text = " ".join(word.text for word in words)
                text = text[:1].upper() + text[1:] + "?" if own_role == "question" else text
                yield Excerpt(own_role, text, words, bool(found.get("not")))


@cache
def _compiled(kind: str) -> list[tuple[str, WordPattern]]:
    return [(role, WordPattern(text, _PARTS)) for role, text in _PATTERNS[kind]]


def _word(text: str, *tags: str) -> TaggedWord:
    return TaggedWord(text, frozenset(tags))


def _unpointed(word: TaggedWord, following: TaggedWord) -> TaggedWord:
    """ "Another transfer" and "that booking" point back into their own conversation."""
    if word.text == "another":
        return _word(indefinite_article(following.text))
    return _word("the") if word.text in ("this", "that") else word


class _Captures:
    """Turns what a pattern captured into phrases as a grammar writes them: plain verbs, and counted nouns plural."""

    def __init__(self, found: Mapping[str, Sentence], lexicon: Lexicon, dropped: str) -> None:
        self.found, self.lexicon, self.dropped = found, lexicon, dropped
        self.verb, self.link, self.noun = (found.get(name, ()) for name in ("verb", "link", "noun"))

    def phrases(self, role: str) -> Iterator[tuple[str, Sentence]]:
        if role in ("thing", "subject"):
            *before, head = self.noun
            noun = (*before, head._replace(text=self.lexicon.singular(head.text) or head.text))
            yield role, (*self.found.get("owner", ()), *noun)
        elif role == "kind":
            yield "object", (_word("a"), *self.found["value"])
            yield "predicate", (_word("be"), _word("a"), *self.found["value"])
        elif "value" not in self.found:
            words = self.found.get("words", self.noun)
            yield role, tuple(starmap(_unpointed, pairwise((*words, _word(""))))) if role in _OF_TASK else words
        elif role in ("adjective", "object"):
            yield role, self.value() if role == "object" else self.found["value"]
        elif words := getattr(self, role)():
            yield role, words
            if self.noun and self.is_copula() and not self.link and not self.lexicon.singular(self.noun[-1].text):
                yield "noun", self.noun

    def polar(self, role: str) -> Iterator[tuple[str, Sentence]]:
        start = {"modifier": (_word("with"),), "predicate": self.plain_verb()}.get(role)
        value = self.found["value"]
        if [word.text for word in self.found["not"]] == ["no"] and value[-1].tags.isdisjoint(("NS", "MASS")):
            value = (_word(indefinite_article(value[0].text)), *value)
        yield role, (*(start or (*self.found["subject"], *self.verb)), *value)

    def modifier(self) -> Sentence:
        """A preposition that comes right after the noun is surely that noun's, and is tagged ATTACHED."""
        first, *rest = (*self.verb_as_tagged(after_noun=True), *self.complement())
        return (first._replace(tags=first.tags | {"ATTACHED"}) if "head" in self.found else first, *rest)

    def predicate(self) -> Sentence:
        """Alone, "it is X" does not say what "it" is."""
        value = self.found["value"]
        is_measured = (
            "NUM" in value[0].tags and len(value) > 2 and (value[-1].text == "away" or "ADJ" in value[-1].tags)
        )
        return () if self.is_copula() and not (self.link or is_measured) else (*self.plain_verb(), *self.complement())

    def action(self) -> Sentence:
        """A transitive verb that had its object elsewhere makes no phrase: "hear on X"."""
        tags = self.verb[0].tags
        lacks_object = "VT" in tags and len(self.verb) == 1 and (self.link or self.dropped)
        return () if "STATIVE" in tags or lacks_object else (*self.plain_verb(), *self.complement())

    def clause(self) -> Sentence:
        owner = self.found.get("owner", ())
        is_bare = not owner and (not self.noun or not self.noun[-1].tags.isdisjoint(("NS", "MASS")))
        article = () if is_bare else owner if owner and owner[0].text == "your" else (_word("the"),)
        verb = self.verb_as_tagged()
        if len(self.noun) == 1 and "THING" in self.noun[0].tags:
            return ()
        if self.noun and not owner and "AUX" not in self.verb[0].tags:
            # Without an article, "hold orders for X" is as likely a verb and its object.
            return ()
        if verb[0].text == "there" and "ONE" in self.found["value"][0].tags:
            verb = (verb[0], _word("are"))
        return (*article, *self.noun, *verb, *self.complement())

    def complement(self) -> Sentence:
        needs_link = self.dropped and not self.link and not self.is_copula()
        return (*((_word(self.dropped),) if needs_link else self.link), *self.value())

    def value(self) -> Sentence:
        """An article before a lone value belongs to that value: "at the Ritz", but "at Sipan"."""
        words = list(self.found["value"])
        at = next(at for at, word in enumerate(words) if "X" in word.tags)
        end = next((n for n in range(at + 1, len(words)) if words[n].tags.isdisjoint(("N", "NS", "ADJ"))), len(words))
        is_counted = "ONE" in words[at].tags and end > at + 1 and (not at or words[at - 1].text == "of")
        if is_counted and not self.lexicon.singular(words[end - 1].text):
            words[end - 1] = _word(self.lexicon.plural(words[end - 1].text), "NS")
        words = [word._replace(text="a") if word.text == "an" and n + 1 == at else word for n, word in enumerate(words)]
        return tuple(words[1:] if at == end - 1 == 1 and words[0].text in ("the", "your") else words)

    def is_copula(self) -> bool:
        return bool(self.verb) and (self.verb[-1].text in closed.BE or self.verb[-1].text == "be")

    def verb_as_tagged(self, *, after_noun: bool = False) -> Sentence:
        """Here each word that can be a verb is one. A past participle after "be" or a noun is a PASSIVE.

        So is an adjective after "be", since it states as much.
        """
        words: list[TaggedWord] = []
        for word in self.verb:
            is_verb = not word.tags.isdisjoint(("VB", "VBZ", "VBD", "VBN", "VBG")) and "THING" not in word.tags
            is_passive = "VBN" in word.tags and (words[-1].text in (*closed.BE, "be", "been") if words else after_noun)
            is_state = is_passive or (bool(words) and words[-1].text in closed.BE and "VBG" not in word.tags)
            words.append(_word(word.text, "PASSIVE" if is_state else "VERB") if is_verb or is_state else word)
        return tuple(words)

    def plain_verb(self) -> Sentence:
        if not self.verb:
            return ()
        first, *rest = self.verb_as_tagged()
        tags = self.verb[0].tags
        is_past = "VBD" in tags and tags.isdisjoint(("VB", "VBZ"))
        if first.text in ("is", "are") or (not is_past and not tags.isdisjoint(("VB", "VBZ", "VBG"))):
            first = _word(verb_of(first.text, self.lexicon), *("VERB",) * ("AUX" not in tags))
        return (first, *rest)
