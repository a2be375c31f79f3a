"""What a rewriting must keep of its draft. The `model` checker often misses the loss of an unfamiliar word."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from nlgpipe.check.draft import Draft
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Hole, Wording
from nlgpipe.planning.sentence.planner import lexicon_of
from nlgpipe.planning.text.shape import ActShape

_WORD = re.compile(r"[^\W\d_]+")
# The only date or time of an offer or a question needs no words to tell which it is.
_SELF_EVIDENT = ("date", "time")


def keeps_draft(wording: Wording, draft: Draft) -> bool:
    """Whether each guessed slot still has the words that tell what its value is, and 1 has no plural noun."""
    plan, source = draft.text_plan, draft.plain()[0].wording
    lexicon, types = lexicon_of(plan), Counter(act.slot.type.name for act in plan.acts if act.slot)
    drafted, said = _lemmas(source, lexicon), _lemmas(wording, lexicon)
    for act in plan.acts:
        numbers = [value.number for value in act.values if value.number is not None]
        for value in act.values:
            after = set(_words_beside(wording, value.number, 1)).difference(_words_beside(source, value.number, 1))
            if value.kind.singular and any(map(lexicon.singular, after)):
                return False
        if not act.slot or not (act.slot.guessed or act.domain.of_record):
            continue
        kind = act.slot.type.name
        if kind in _SELF_EVIDENT and types[kind] == 1 and act.type.family != "statement":
            continue
        own = drafted.intersection(_slot_lemmas(act)) - {act.domain.thing.lemma}
        if not own <= said:
            return False
        is_bare = not own and not act.slot.identifies
        if is_bare and any(_words_beside(wording, n, -1) != _words_beside(source, n, -1) for n in numbers):
            return False
    return True


def needs_rules(draft: Draft) -> bool:
    """Whether the turn says which criteria the results meet, that nothing matches, or that a value is unknown.

    The model rewrites those least well, so its texts for them must pass the `rules` checker too.
    """
    acts = draft.text_plan.acts
    return any(act.type.family == "no-info" or (act.type.head == "things" and _is_constraint(act)) for act in acts)


def _is_constraint(act: ActShape) -> bool:
    return bool(act.slot and act.slot.type.name != "result-count")


def _slot_lemmas(act: ActShape) -> Iterator[str]:
    assert act.slot
    language = act.slot.lexicon.language
    for tree in (act.slot.noun, *(phrase.tree for phrase in act.slot.phrases)):
        for node in tree.walk():
            if node.value is None and node.category in ("noun", "verb", "adjective", "canned"):
                words = _WORD.findall(node.lemma.lower())
                yield from (word for word in words if len(word) > 2 and not language.category_of(word))


def _lemmas(wording: Wording, lexicon: Lexicon) -> set[str]:
    words = _WORD.findall(str(wording).lower())
    return {lemma for word in words for lemma in (word, *lexicon.lemmas(word).values())} - {"have", "like", "want"}


def _words_beside(wording: Wording, number: int | None, side: int) -> list[str]:
    """The word after each of a value's holes, or for -1 the word before it."""
    found = []
    for hole, text in pairwise(wording.parts[::side]):
        if isinstance(hole, Hole) and hole.value == number and isinstance(text, str):
            found += _WORD.findall(text.lower())[::side][:1] if side < 0 or text[0] == " " else []
    return found
