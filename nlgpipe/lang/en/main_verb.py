"""Finding a clause's main verb, and so the end of its subject, among words that could be nouns or verbs."""

from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.words import is_form, is_value, verb_is, verb_of
from nlgpipe.lang.lexicon import Lexicon

_RELATIVE = ("that", "which", "who")
_SUBJECTS = ("I", "he", "she", "we", "they")


def in_statement(words: list[str], lexicon: Lexicon) -> int | None:
    """The index of the finite verb: 3 in "the return flight left at X"."""
    if words[0] in closed.PERSONAL or words[0] in ("there", "who"):
        return next((at for at in range(1, len(words)) if words[at] not in closed.PREVERBAL_ADVERBS), None)
    places = [at for at in range(1, len(words)) if _can_end_subject(words, at - 1)]
    end = end_of_main_clause(words, lexicon)
    # If no verb comes before the second clause, that is part of the subject: "the item that you ordered has shipped".
    outside = [at for at in places if at > end + 1 and words[at - 1] not in closed.PERSONAL]
    return _likeliest(words, [at for at in places if at < end], lexicon) or _likeliest(words, outside, lexicon)


def in_question(words: list[str], operator: str, lexicon: Lexicon, *, has_wh: bool) -> int:
    """Where the operator would stand in a statement. `words` follow it: 2 for "has" in "the order shipped"."""
    if words and (words[0] in closed.PERSONAL or words[0] in ("there", "this", "that")):
        return 1
    for at in range(2 if words[:1] and _is_determiner(words[0]) else 1, len(words)):
        word, following = words[at], words[at + 1 : at + 2]
        is_plain = verb_of(word, lexicon) == word and following not in (["be"], ["have"])
        if word == "not" or word in closed.PREVERBAL_ADVERBS:
            return at
        if operator in closed.BE or operator in closed.HAVE:
            is_verb = verb_of(word, lexicon) not in ("", word) and not is_form(word, "third-person", lexicon)
            if is_verb and following not in (["be"], ["been"], ["being"]):
                return at
        elif is_plain and not _is_noun_before_verb(words, at, lexicon):
            return at
        starts_complement = word in closed.PREPOSITIONS - {"of", "per"} or is_value(word)
        if operator in closed.BE and (starts_complement or (_is_determiner(word) and _can_end_subject(words, at - 1))):
            return at - (at > 2 and not has_wh and _is_adjective(words[at - 1], lexicon))
    return len(words) - (operator in closed.BE and not has_wh and len(words) > 1)


def is_imperative(words: list[str], lexicon: Lexicon) -> bool:
    """Whether a clause starts with its verb, as "take X tablets" does and "order X ships today" does not."""
    if words[0] == "please" or words[:2] == ["do", "not"] or words[0] == "be":
        return len(words) > 1
    words = words[words[0] in closed.PREVERBAL_ADVERBS :]
    if not words or verb_of(words[0], lexicon) != words[0] or closed.category_of(words[0]):
        return False
    if len(words) > 1 and (_is_determiner(words[1]) or words[1] in closed.PERSONAL):
        return True
    at = in_statement(words, lexicon)
    if not at or at > end_of_main_clause(words, lexicon):
        return len(words) > 1 or "noun" not in lexicon.lemmas(words[0])
    is_instruction = verb_is(words[0], "instruction", lexicon) or "noun" not in lexicon.lemmas(words[0])
    is_complement = at == 1 and not verb_is(verb_of(words[at], lexicon), "intransitive", lexicon)
    is_complement = is_complement or "noun" in lexicon.lemmas(words[at])
    return is_instruction and is_complement and words[at] not in closed.AUXILIARIES


def end_of_main_clause(words: list[str], lexicon: Lexicon) -> int:
    return next((at for at in range(1, len(words)) if opens_clause(words[at:], lexicon)), len(words))


def opens_clause(words: list[str], lexicon: Lexicon) -> bool:
    """Whether a subordinate clause starts here: "if…", "when…", "before it ships", "you ordered"."""
    first, second, third = [*words, "", ""][:3]
    if first in closed.SUBORDINATORS or first in _SUBJECTS:
        return bool(second)
    if first in closed.CLAUSE_OPENERS:
        return bool(second) and (first, second) not in (("once", "a"), ("once", "per"))
    if first in ("before", "after", "until", "since", "as"):
        has_subject = second in closed.PRONOUNS and bool(verb_of(third, lexicon))
        return has_subject or not closed.AUXILIARIES.isdisjoint(words[2:5])
    is_past = is_form(second, "past", lexicon) and verb_of(second, lexicon) != second
    return first in ("you", "it") and (second in closed.AUXILIARIES or (first == "you" and is_past))


def _likeliest(words: list[str], places: list[int], lexicon: Lexicon) -> int | None:
    """An auxiliary is surely a verb. A past form may be a participle in the subject: "the room booked costs X"."""
    if sure := next((at for at in places if words[at] in closed.AUXILIARIES or words[at] == "be"), None):
        return sure
    present = next((at for at in places if _is_present(words, at, lexicon)), None)
    past = next((at for at in places if is_form(words[at], "past", lexicon, any_spelling=True)), None)
    if not (present and past):
        return present or past
    has_object = present + 1 < len(words) and (is_value(words[present + 1]) or _is_determiner(words[present + 1]))
    return present if present <= past or has_object or "noun" not in lexicon.lemmas(words[present]) else past


def _is_present(words: list[str], at: int, lexicon: Lexicon) -> bool:
    word, before = words[at], [word for word in words[:at] if word not in closed.PREVERBAL_ADVERBS]
    if not before:
        return False
    head = next((before[i - 1] for i in range(1, len(before)) if before[i] in closed.PREPOSITIONS), before[-1])
    if is_form(word, "third-person", lexicon):
        return not lexicon.singular(head) and not _is_noun_before_verb(words, at, lexicon)
    is_plural = lexicon.singular(before[-1]) or lexicon.singular(head) or "and" in before or before == ["X"]
    return verb_of(word, lexicon) == word and bool(is_plural) and not _is_noun_before_verb(words, at, lexicon)


def _is_noun_before_verb(words: list[str], at: int, lexicon: Lexicon) -> bool:
    """True for "flights" in "the return flights leave at X", and false for "covers" in "the plan covers travel"."""
    following = words[at + 1] if at + 1 < len(words) else ""
    verb = verb_of(following, lexicon)
    if not verb or "noun" not in lexicon.lemmas(words[at]) or closed.category_of(following):
        return False
    if verb_is(verb_of(words[at], lexicon), "stative", lexicon) or verb_is(
        verb_of(words[at], lexicon), "event", lexicon
    ):
        return verb != following and verb_is(verb, "intransitive", lexicon) and is_form(following, "past", lexicon)
    is_finite = verb == following or is_form(following, "past", lexicon)
    return is_finite and (verb_is(verb, "intransitive", lexicon) or verb_is(verb, "stative", lexicon))


def _can_end_subject(words: list[str], at: int) -> bool:
    word = words[at]
    if at == 0 and word in ("this", "that", "these", "those", "both", "all", "some", "what", "which"):
        return words[1] in closed.AUXILIARIES or word in ("this", "that", "what")
    if word in closed.PARTICLES or (word in ("in", "on") and words[at + 1] in closed.AUXILIARIES):
        return True
    is_linking = word in closed.PREPOSITIONS or word in closed.CONJUNCTIONS or word in _RELATIVE
    return not (is_linking or _is_determiner(word) or word.endswith(("'s", "s'")))


def _is_determiner(word: str) -> bool:
    return word in closed.ARTICLES or word in closed.POSSESSIVE or word in closed.DETERMINERS


def _is_adjective(word: str, lexicon: Lexicon) -> bool:
    return "adjective" in lexicon.lemmas(word)
