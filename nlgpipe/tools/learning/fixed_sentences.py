"""Learning the sentence for an act that has no slot and no task, such as a goodbye. It serves every domain."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from nlgpipe.generator import Generator
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en.excerpts import excerpts
from nlgpipe.lang.en.tagging import Encoded, sentences_of
from nlgpipe.lang.wording import Wording
from nlgpipe.tools.learning.alignment import Aligned
from nlgpipe.tools.learning.fitting import similarity

_ONE_SENTENCE = re.compile(r"([A-Z][A-Za-z,' -]{0,100})([.?!])")
_MOODS = {".": "", "?": "[question]", "!": "[exclamation]"}
_TEXTS_TRIED = 20
_FAVOURED = {"weight": "6", "prior": "10"}


@frozen
class FixedSentence:
    """`form` is None if the grammar's own sentence is as near to the examples. `refusals` are by text."""

    form: Element | None
    text: str
    refusals: dict[str, str]


def is_fixed(aligned: Aligned) -> bool:
    act, *others = aligned.acts
    return not (others or act.slot or aligned.example.turn.style or any(form.parts for form in act.type.forms))


def learn_sentence(nlg: Generator, examples: Sequence[Aligned]) -> FixedSentence:
    """The text that is nearest to all the others. Where they differ, it must have been written twice."""
    draft = nlg.stages(examples[0].acts[0].type.name).draft
    lexicon = nlg.grammar.lexicon
    counts = Counter(aligned.example.text for aligned in examples)
    common = counts.most_common(_TEXTS_TRIED)
    refusals, candidates = {}, [str(draft.plans[0].wording)]
    for text, count in common:
        if not _ONE_SENTENCE.fullmatch(text):
            refusals[text] = "it is not one sentence, with a capital and an end mark"
        elif faults := draft.faults(Wording((text,))):
            refusals[text] = f"it may say more than its act: {faults[0]}"
        elif count > 1 or examples[0].example.template:
            candidates.append(text)
        elif not any(excerpts("formula", Encoded(sentences_of(text, lexicon)[0]), lexicon)):
            refusals[text] = "it may not be grammatical, and no other example has it"
        elif len(counts) == 1:
            candidates.append(text)
    best = max(candidates, key=lambda text: sum(count * similarity(text, other) for other, count in common))
    if best == candidates[0]:
        return FixedSentence(None, best, refusals)
    form = Element("form", {"name": "learned", **_FAVOURED}, f'"{best[:-1]}".canned{_MOODS[best[-1]]}')
    return FixedSentence(form, best, refusals)
