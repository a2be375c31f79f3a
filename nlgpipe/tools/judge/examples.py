"""The judge's training examples. Each unfaithful one has a faithful twin, so that only the fault tells them apart."""

import re
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from nlgpipe.acts.turn import Turn
from nlgpipe.acts.typed import read_now
from nlgpipe.check.draft import Draft
from nlgpipe.check.model.exact import additions
from nlgpipe.check.model.pairs import Pair, pair_of
from nlgpipe.check.model.reference import Reference, References
from nlgpipe.check.texts import readings_of
from nlgpipe.check.words import words_of
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.lang.wording import Wording
from nlgpipe.tools.judge import texts
from nlgpipe.tools.judge.turns import changed_turns

_FAITHFUL, _UNFAITHFUL = texts.rules_of("faithful"), texts.rules_of("unfaithful")
_KINDS = {rule.kind: [other for other in _UNFAITHFUL if other.kind == rule.kind] for rule in _UNFAITHFUL}
# In a styled reply, another edit might change only a remark on the user's feelings.
_ADDITIONS = ("added-fact", "promise")
# These kinds apply to any text, and would crowd out the others.
_SHARES = {"promise": 0.35, "added-fact": 0.8, "hedge": 0.7}
_RARE_CHANGES = ("polarity", "connective", "reversed-relation", "added-relation", "tense", "wrong-task")


class Example(NamedTuple):
    """`fault` is the kind of fault, or empty. `blamed` has the side and start of each word that the twin lacks."""

    pair: Pair
    fault: str = ""
    blamed: frozenset[tuple[int, int]] = frozenset()


class Case(NamedTuple):
    """A turn, and a text for it that passes the exact tests."""

    turn: Turn
    text: str
    wording: Wording
    draft: Draft
    reference: Reference


class Examples:
    """Makes examples from turns as one grammar words them."""

    def __init__(self, nlg: Generator, random: Random) -> None:
        self.nlg, self.random = nlg, random
        self.references = References(nlg.grammar, texts.EDITS["stand_ins"])
        self._earlier: dict[str | None, list[str]] = {}

    def case(self, turn: Turn, text: str) -> Case | None:
        try:
            stages = self.nlg.stages(turn)
            draft = stages.draft
        except TurnError:
            return None
        wording = readings_of(text, stages.values, draft, read_now(turn.now) if turn.now else None)[0]
        reference = self.references.of(draft)
        if draft.faults(wording, reviewed=True) or additions(wording, reference, self.references.concepts):
            return None
        return Case(turn, text, wording, draft, reference)

    def pair(self, case: Case, text: str | None = None) -> Pair:
        return pair_of(Wording.parse(text) if text else case.wording, case.reference, self.references.concepts)

    def unfaithful(self, pair: Pair, fault: str, twin: Pair) -> Example:
        known = set(_contexts(twin).values())
        return Example(pair, fault, frozenset(at for at, context in _contexts(pair).items() if context not in known))

    def around(self, case: Case, *, styled: bool) -> Iterator[Example]:
        """A faithful text, rewordings of it, and unfaithful changes of those and of its turn."""
        random, holes = self.random, texts.holes_by_type(case.draft.text_plan)
        faithful = [str(case.wording)]
        if random.random() < 0.75 and (reworded := texts.edited(faithful[0], _FAITHFUL, holes, random)):
            faithful.append(reworded)
        if random.random() < 0.3:
            plan = str(random.choice(case.draft.plans[:6]).wording)
            faithful.append(texts.edited(plan, _FAITHFUL, holes, random) or plan)
        yield from (Example(self.pair(case, text)) for text in faithful)

        changes = [(k, text, changed) for text in faithful for k, changed in self._moved(case, text)]
        changes = random.sample(changes, min(len(changes), 1))
        edits = []
        for kind in random.sample(list(_KINDS), len(_KINDS)):
            text = random.choice(faithful)
            if (
                len(edits) < 2 - styled
                and (kind in _ADDITIONS or not styled)
                and random.random() < _SHARES.get(kind, 1)
            ):
                edits += [(kind, text, new) for new in [texts.edited(text, _KINDS[kind], holes, random)] if new]
        for kind, text, changed in (*changes, *edits):
            if changed not in faithful:
                yield self.unfaithful(self.pair(case, changed), kind, self.pair(case, text))
        yield from self._of_other_turns(case)
        self._earlier.setdefault(case.turn.domain, []).append("" if styled else faithful[0])

    def _moved(self, case: Case, text: str) -> Iterator[tuple[str, str]]:
        """Candidates for a change that takes no rule. Those that come more often are likelier to be chosen."""
        random, reference, concepts = self.random, case.reference, self.references.concepts
        swaps = list(texts.swaps(text, case.draft.text_plan))
        for alike in (True, True, True, False):
            if some := [
                swapped for swapped, is_alike in swaps if is_alike is alike and (alike or random.random() < 0.3)
            ]:
                yield "swapped-values", random.choice(some)
        valueless = frozenset().union(*(act.concepts for act in reference.acts if not act.holes))
        for rest, clause in texts.shortenings(text):
            lost = concepts.within(self._nouns(clause)) - concepts.within([rest])
            if lost & valueless or (len(reference.acts) > 1 and "?" not in rest and self._must_ask(case)):
                yield from [("dropped-act", rest)] * 2
        own = frozenset().union(*(act.concepts for act in reference.acts))
        nouns, foreign = (
            [n for n in self._nouns(text) if concepts.of(n) in own],
            self._nouns(" ".join(reference.foreign)),
        )
        if nouns and foreign:
            yield "wrong-word", texts.with_word(text, random.choice(nouns), random.choice(foreign))
        if earlier := self._earlier.get(case.turn.domain):
            for sentence in texts.sentences_without_values(random.choice(earlier)):
                if concepts.within(self._nouns(sentence)) & reference.foreign:
                    yield "added-fact", f"{text} {sentence}"
        if len(words := text.split()) > 5 and random.random() < 0.08:
            yield "nonsense", texts.tidied(" ".join([*random.sample(words[:-1], len(words) - 1), words[-1]]), text)

    def _must_ask(self, case: Case) -> bool:
        return all("?" in str(plan) for plan in (case.wording, *case.reference.plans)) and any(
            act.type.family in ("request", "follow-up") for act in case.draft.text_plan.acts
        )

    def _nouns(self, text: str) -> list[str]:
        lexicon = self.nlg.grammar.lexicon
        words = (word for word in words_of(text) if len(word) > 3 and not lexicon.language.category_of(word))
        return sorted(word for word in words if "noun" in lexicon.lemmas(word))

    def _of_other_turns(self, case: Case) -> Iterator[Example]:
        changes = list(changed_turns(case.turn, case.draft.text_plan.acts[0].domain, self.random))
        rare = [change for change in changes if change[0] in _RARE_CHANGES]
        chosen = self.random.sample(rare, min(len(rare), 2))
        if (usual := [change for change in changes if change[0] not in _RARE_CHANGES]) and self.random.random() < 0.7:
            chosen.append(self.random.choice(usual))
        for kind, turn in chosen:
            other = self.case(turn, case.text)
            if other and (kind == "reversed-relation" or _long_words(other.reference) != _long_words(case.reference)):
                yield self.unfaithful(self.pair(other), kind, self.pair(case))


def _long_words(reference: Reference) -> set[str]:
    """If a change to a turn leaves these alike, the grammar says the same for both."""
    return set(re.findall(r"[a-z']{3,}|\b(?:no|if)\b", str(reference.plans[0]).lower()))


def _contexts(pair: Pair) -> dict[tuple[int, int], tuple[object, ...]]:
    """For each word's side and start: the word, its mark and the word before it."""
    contexts: dict[tuple[int, int], tuple[object, ...]] = {}
    for number, side in enumerate(pair):
        spelled = ["", *(side.text[word.start : word.end].lower() for word in side.words)]
        for word, both in zip(side.words, pairwise(spelled), strict=True):
            contexts[number, word.start] = (number, word.mark, *both)
    return contexts
