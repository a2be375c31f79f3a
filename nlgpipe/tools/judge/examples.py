"""The judge's training examples. Each unfaithful one has a faithful twin, so that only the fault tells them apart."""

import re
from collections.abc import Iterator, Sequence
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
# How likely a kind of change is to be chosen where it can be made. Those that apply to any text would crowd out the
# others, and are soon learned.
_WEIGHTS = {
    **{"promise": 0.3, "nonsense": 0.05, "added-fact": 0.8, "hedge": 0.7, "quantity": 0.6, "wrong-word": 0.7},
    **{"reversed-relation": 8, "swapped-values": 3, "dropped-act": 2, "tense": 1.5, "mood": 1.5},
}
_RARE_CHANGES = ("polarity", "connective", "added-relation", "tense", "wrong-task", "dropped-fact")
_REWORDED, _GRAMMARS_OWN = 0.35, 0.08


class Example(NamedTuple):
    """`fault` is the kind of fault, or empty. `blamed` has the side and start of each word that the twin lacks."""

    pair: Pair
    fault: str = ""
    blamed: frozenset[tuple[int, int]] = frozenset()


class Case(NamedTuple):
    """A turn, and a text for it that passes the exact tests."""

    turn: Turn
    text: str
    values: Sequence[str]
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
        return self.reworded(Case(turn, "", stages.values, Wording.parse(""), draft, self.references.of(draft)), text)

    def reworded(self, case: Case, text: str) -> Case | None:
        """The same turn with another text."""
        wording = readings_of(text, case.values, case.draft, read_now(case.turn.now) if case.turn.now else None)[0]
        if case.draft.faults(wording, reviewed=True) or additions(wording, case.reference, self.references.concepts):
            return None
        return case._replace(text=text, wording=wording)

    def pair(self, case: Case, text: str | None = None) -> Pair:
        return pair_of(Wording.parse(text) if text else case.wording, case.reference, self.references.concepts)

    def unfaithful(self, pair: Pair, fault: str, twin: Pair) -> Example:
        known = set(_contexts(twin).values())
        return Example(pair, fault, frozenset(at for at, context in _contexts(pair).items() if context not in known))

    def around(self, case: Case, changes: int, *, styled: bool = False) -> list[Example]:
        """A faithful text, perhaps a rewording of it, and up to so many unfaithful changes of those."""
        random, holes = self.random, texts.holes_by_type(case.draft.text_plan)
        faithful = [str(case.wording)]
        is_related = any(act.scope for act in case.draft.text_plan.acts)
        rules = [rule for rule in _FAITHFUL if rule.kind == "relation"] if is_related else _FAITHFUL
        if (is_related or random.random() < _REWORDED) and (other := texts.edited(faithful[0], rules, holes, random)):
            faithful.append(other)
        elif random.random() < _GRAMMARS_OWN:
            faithful.append(str(random.choice(case.draft.plans[:6]).wording))
        text = random.choice(faithful)
        kinds = (kind for kind in _KINDS if kind in _ADDITIONS or not styled)
        edits = [*((kind, texts.edited(text, _KINDS[kind], holes, random)) for kind in kinds), *self._moved(case, text)]
        changed = {kind: new for kind, new in random.sample(edits, len(edits)) if new and new not in faithful}
        chosen = sorted(changed, key=lambda kind: random.expovariate(_WEIGHTS.get(kind, 1)))[:changes]
        self._earlier.setdefault(case.turn.domain, []).append("" if styled else faithful[0])
        pairs = {one: self.pair(case, one) for one in faithful}
        unfaithful = (self.unfaithful(self.pair(case, changed[kind]), kind, pairs[text]) for kind in chosen)
        return [*map(Example, pairs.values()), *unfaithful]

    def _moved(self, case: Case, text: str) -> Iterator[tuple[str, str]]:
        """The changes that take no rule. Values of unlike types are seldom swapped, since that is easy to see."""
        random, reference, concepts = self.random, case.reference, self.references.concepts
        for swapped, is_alike in texts.swaps(text, case.draft.text_plan):
            if is_alike or random.random() < 0.05:
                yield "swapped-values", swapped
        valueless = frozenset().union(*(act.concepts for act in reference.acts if not act.holes))
        for rest, clause in texts.shortenings(text):
            lost = concepts.within(self._nouns(clause)) - concepts.within([rest])
            if lost & valueless or (len(reference.acts) > 1 and "?" not in rest and self._must_ask(case)):
                yield "dropped-act", rest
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
        if len(words := text.split()) > 5:
            yield "nonsense", texts.tidied(" ".join([*random.sample(words[:-1], len(words) - 1), words[-1]]), text)

    def _must_ask(self, case: Case) -> bool:
        return all("?" in str(plan) for plan in (case.wording, *case.reference.plans)) and any(
            act.type.family in ("request", "follow-up") for act in case.draft.text_plan.acts
        )

    def _nouns(self, text: str) -> list[str]:
        lexicon = self.nlg.grammar.lexicon
        words = (word for word in words_of(text) if len(word) > 3 and not lexicon.language.category_of(word))
        return sorted(word for word in words if "noun" in lexicon.lemmas(word))

    def of_another_turn(self, case: Case) -> Iterator[Example]:
        """The text under changed acts, if some change applies."""
        changes = list(changed_turns(case.turn, case.draft.text_plan.acts[0].domain, self.random))
        changes.sort(key=lambda change: self.random.expovariate(4 if change[0] in _RARE_CHANGES else 1))
        for kind, turn in changes[:1]:
            other = self.case(turn, case.text)
            if other and (kind == "reversed-relation" or _gist(other.reference) != _gist(case.reference)):
                yield self.unfaithful(self.pair(other), kind, self.pair(case))


def _gist(reference: Reference) -> set[str]:
    """If a change to a turn leaves these words alike, the grammar says the same for both."""
    return set(re.findall(r"[a-z']{3,}|\b(?:no|if)\b", str(reference.plans[0]).lower()))


def _contexts(pair: Pair) -> dict[tuple[int, int], tuple[object, ...]]:
    """For each word's side and start: the word, its mark and the word before it."""
    contexts: dict[tuple[int, int], tuple[object, ...]] = {}
    for number, side in enumerate(pair):
        spelled = ["", *(side.text[word.start : word.end].lower() for word in side.words)]
        for word, both in zip(side.words, pairwise(spelled), strict=True):
            contexts[number, word.start] = (number, word.mark, *both)
    return contexts
