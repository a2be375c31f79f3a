"""What the judge knows of a turn: the grammar's texts for it, and its vocabulary. It holds no value."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import cycle

from attrs import frozen

from nlgpipe.check.concepts import Concepts, descriptions, spaced
from nlgpipe.check.cues import Cues
from nlgpipe.check.draft import Draft
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.planning.text.shape import ActShape

_PLANS, _ENTRIES_KEPT = 10, 4096
# Far enough from the small numbers that a text may have for the length of a list.
_FIRST_NUMBER = 21


@frozen
class ActWords:
    """What shows that a word of a text is about one act: the `concepts` of its slot, or one of its `holes`."""

    name: str
    concepts: frozenset[str]
    holes: frozenset[int]


@frozen
class Reference:
    """`plans` are the grammar's best wordings, and `task` the words for the turn's intent.

    `stand_ins` has a made-up value for each hole. `known` has the concepts of all that the grammar and the schema say
    of the turn's slots and task, and `foreign` those that only the domain's other slots have. `counts` are the lengths
    of the turn's lists.
    """

    plans: tuple[Wording, ...]
    task: str
    stand_ins: Mapping[int, str]
    known: frozenset[str]
    foreign: frozenset[str]
    counts: frozenset[int]
    acts: tuple[ActWords, ...]


class References:
    """`stand_ins` has made-up values by slot type and class, as in "status done", by type, or else under "text"."""

    def __init__(self, grammar: Grammar, stand_ins: Mapping[str, Sequence[str]]) -> None:
        self.grammar, self.stand_ins = grammar, stand_ins
        self.concepts = Concepts(grammar.lexicon, Cues(grammar).synonyms)
        self._about = lru_cache(_ENTRIES_KEPT)(self._concepts_of)

    def of(self, draft: Draft) -> Reference:
        text_plan, plans = draft.text_plan, draft.plain()
        acts = tuple(map(self._act_words, text_plan.acts))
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
        )

    def _act_words(self, act: ActShape) -> ActWords:
        holes = frozenset(value.number for value in act.values if value.number is not None)
        return ActWords(str(act), self._about(act.domain, act.slot) if act.slot else frozenset(), holes)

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


def _counts(text_plan: TextPlan) -> Iterator[int]:
    yield len({act.entity for act in text_plan.acts if act.labelled})
    yield from (len(group.acts) for group in text_plan.groups)
    yield from (len(act.values) for act in text_plan.acts)
