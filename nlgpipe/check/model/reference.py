"""What the judge knows of a turn: the grammar's texts for it, and its vocabulary. It holds no value."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, cycle

from attrs import frozen

from nlgpipe.check.concepts import Concepts, descriptions, spaced
from nlgpipe.check.cues import Cues
from nlgpipe.check.draft import Draft
from nlgpipe.check.model.hints import Hint, Neighbours, neighbours_in
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ActShape

_PLANS, _ENTRIES_KEPT = 10, 4096
# Far enough from the small numbers that a text may have for the length of a list.
_FIRST_NUMBER = 21
_NEARNESS_OF_OWN = 0.5


@frozen
class ActWords:
    """What shows that a word of a text is about one act: the `concepts` of its slot, or one of its `holes`.

    `own` has the content words that the grammar or the schema has for this act, and the grammar for no other.
    """

    name: str
    concepts: frozenset[str]
    holes: frozenset[int]
    own: frozenset[str]


@frozen
class Reference:
    """`plans` are the grammar's best wordings, and `task` the words for the turn's intent.

    `stand_ins` has a made-up value for each hole. `known` has the concepts of all that the grammar and the schema say
    of the turn's slots and task, and `foreign` those that only the domain's other slots have. `counts` are the lengths
    of the turn's lists. `hints` are those that a concept or a hole has in any text, and `neighbours` the words that the
    grammar puts near each hole.
    """

    plans: tuple[Wording, ...]
    task: str
    stand_ins: Mapping[int, str]
    known: frozenset[str]
    foreign: frozenset[str]
    counts: frozenset[int]
    acts: tuple[ActWords, ...]
    hints: Mapping[str, Hint]
    neighbours: Mapping[str, Neighbours]


class References:
    """`stand_ins` has made-up values by slot type and class, as in "status done", by type, or else under "text"."""

    def __init__(self, grammar: Grammar, stand_ins: Mapping[str, Sequence[str]]) -> None:
        self.grammar, self.stand_ins = grammar, stand_ins
        self.concepts = Concepts(grammar.lexicon, Cues(grammar).synonyms)
        self._about = lru_cache(_ENTRIES_KEPT)(self._concepts_of)

    def of(self, draft: Draft) -> Reference:
        text_plan, plans = draft.text_plan, draft.plain()
        samples = [[sample.wording for sample in draft.samples(number)] for number in range(len(text_plan.acts))]
        said = [self.concepts.content_of(map(str, some)) for some in samples]
        acts = tuple(self._act_words(act, number, said) for number, act in enumerate(text_plan.acts))
        neighbours = neighbours_in([*(plan.wording for plan in plans[:_PLANS]), *chain(*samples)], self.concepts)
        for act in acts:
            for hole in (f"{{{number}}}" for number in act.holes):
                neighbours[hole] = dict.fromkeys(act.own, _NEARNESS_OF_OWN) | neighbours.get(hole, {})
        domains = list(dict.fromkeys(act.domain for act in text_plan.acts))
        intents = [(act.domain, act.intent) for act in text_plan.acts if act.intent]
        texts = [*(str(plan.wording) for plan in (*plans, *draft.plans)), *(spaced(d.name) for d in domains)]
        known = self.concepts.within([*texts, *(domain.thing.lemma for domain in domains)]).union(
            *(act.concepts for act in acts), *(self._about(*intent) for intent in intents)
        )
        others = (self._about(domain, slot) for domain in domains for slot in domain.slots.values())
        goals = (phrase.text for _, intent in intents for phrase in intent.phrases if phrase.role == "goal")
        return Reference(
            plans=tuple(plan.wording for plan in plans[:_PLANS]),
            task=next(goals, "").replace('"', ""),
            stand_ins=self._stand_ins(text_plan),
            known=known,
            foreign=frozenset().union(*others) - known,
            counts=frozenset(_counts(text_plan)),
            acts=acts,
            hints=_hints(text_plan, acts, said),
            neighbours=neighbours,
        )

    def _act_words(self, act: ActShape, number: int, said: Sequence[frozenset[str]]) -> ActWords:
        """`said` has the content words of the grammar's sentences for each act."""
        holes = frozenset(value.number for value in act.values if value.number is not None)
        about = self._about(act.domain, act.slot) if act.slot else frozenset()
        own = said[number].union(filter(self.concepts.is_content, about))
        return ActWords(str(act), about, holes, own.difference(*said[:number], *said[number + 1 :]))

    def _concepts_of(self, domain: Domain, entry: Slot | Intent) -> frozenset[str]:
        texts = [*descriptions(self.grammar, domain, entry), *(phrase.text for phrase in entry.phrases)]
        trees = (entry.noun, entry.unit, entry.mention) if isinstance(entry, Slot) else (entry.thing,)
        texts += [node.lemma for tree in trees if tree for node in tree.walk()]
        return self.concepts.within(texts)

    def _stand_ins(self, text_plan: TextPlan) -> dict[int, str]:
        """Made-up values are equal and ordered as the real ones are, so that a comparison of them is true."""
        supplies = {name: cycle(texts) for name, texts in self.stand_ins.items()}
        values = [(value, act.slot) for act in text_plan.acts for value in act.values if value.number is not None]
        found: dict[int, str] = {}
        for value, slot in sorted(values, key=lambda entry: (entry[0].rank or 0, entry[0].number)):
            if not slot or value.number is None or value.number in found:
                continue
            if value.equals in found:
                text = found[value.equals]
            elif value.kind in slot.categories.values():
                text = value.kind.name
            elif slot.type.numeric and not value.kind.plain:
                number = {"zero": 0, "one": 1}.get(value.kind.name, _FIRST_NUMBER + len(found))
                text = f"${number}" if slot.type.name == "money" and value.kind.has_unit else str(number)
            else:
                names = (f"{slot.type.name} {value.kind.name}", slot.type.name, "text")
                text = next(next(supplies[name] for name in names if name in supplies))
            found[value.number] = text
        return found


def _hints(text_plan: TextPlan, acts: Sequence[ActWords], said: Sequence[frozenset[str]]) -> dict[str, Hint]:
    """Of nested relations, only the outermost gives hints. The sides of "but" may change places."""
    hints: dict[str, Hint] = defaultdict(lambda: Hint(0))
    for act, words, concepts in zip(text_plan.acts, acts, said, strict=True):
        if act.scope and act.scope[0].relation != "but":
            for concept in (*concepts, *words.own, *(f"{{{number}}}" for number in words.holes)):
                hints[concept] |= Hint.SUPPORT if act.scope[0].support else Hint.NUCLEUS
        for value in (value for value in act.values if value.tense):
            hints[f"{{{value.number}}}"] |= Hint.PAST if value.tense == "past" else Hint.FUTURE
    both = Hint.SUPPORT | Hint.NUCLEUS
    return {concept: hint ^ both if both in hint else hint for concept, hint in hints.items()}


def _counts(text_plan: TextPlan) -> Iterator[int]:
    yield len({act.entity for act in text_plan.acts if act.labelled})
    yield from (len(group.acts) for group in text_plan.groups)
    yield from (len(act.values) for act in text_plan.acts)
