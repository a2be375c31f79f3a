"""What the operations can do to the plans of one text plan. Each answer is worked out once."""

from functools import cache

from attrs import evolve

from nlgpipe.dsynts.rewrite import Bindings
from nlgpipe.english.lexicon import Lexicon
from nlgpipe.english.syntax import PERSON
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Argument, Operation, Rewrite
from nlgpipe.sentenceplan.applying import Refusal, admits, apply, matches
from nlgpipe.sentenceplan.guards import Discourse, Scene
from nlgpipe.sentenceplan.parts import MATCHES
from nlgpipe.sentenceplan.sptree import SpTree

Move = tuple[Operation, SpTree]

_ANYWHERE = Discourse()


class Moves:
    def __init__(self, grammar: Grammar, lexicon: Lexicon, styles: frozenset[str]) -> None:
        self.lexicon, self.styles = lexicon, styles
        self.stages: dict[str, list[Operation]] = {}
        for operation in grammar.operations.values():
            if operation.variant.suits(styles):
                self.stages.setdefault(operation.stage, []).append(operation)
        self.stages["swap"] = [operation for operation in self.stages.get("combine", ()) if operation.either_order]
        self.like = cache(_like)
        self.focus = cache(_focus)
        self._rules: dict[tuple[str, tuple[frozenset[ActType], ...]], list[tuple[Operation, Rewrite]]] = {}
        self._matches: dict[tuple[str, SpTree], list[Bindings]] = {}
        self._moves: dict[tuple[str, tuple[SpTree, ...], Discourse], list[Move]] = {}

    def at(self, stage: str, plans: tuple[SpTree, ...], discourse: Discourse = _ANYWHERE) -> list[Move]:
        """Everything that the operations of a stage make of these plans, taken in this order."""
        known = self._moves.get((stage, plans, discourse))
        if known is None:
            known = self._moves[stage, plans, discourse] = []
            scene = Scene(plans, self.lexicon, discourse)
            for operation, rule in self._candidates(stage, plans):
                if self._match(rule.arguments[-1], plans[-1]) and self._match(rule.arguments[0], plans[0]):
                    made = apply(operation, rule, scene, self._match)
                    known += [] if isinstance(made, Refusal) else [(operation, plan) for plan in made]
        return known

    def _candidates(self, stage: str, plans: tuple[SpTree, ...]) -> list[tuple[Operation, Rewrite]]:
        types = tuple(plan.types for plan in plans)
        if (stage, types) not in self._rules:
            self._rules[stage, types] = [
                (operation, rule)
                for operation in self.stages.get(stage, ())
                for rule in operation.rules
                if rule.variant.suits(self.styles) and all(map(admits, rule.arguments, plans))
            ]
        return self._rules[stage, types]

    def _match(self, argument: Argument, plan: SpTree) -> list[Bindings]:
        found = self._matches.get((argument.text, plan))
        if found is None:
            found = self._matches[argument.text, plan] = matches(argument, plan)
        return found


def _like(unit: SpTree, first: SpTree) -> SpTree:
    """A unit is as likely, and as bound, as the form of its first act."""
    return evolve(unit, weight=first.weight, bound=first.bound)


def _focus(sentence: SpTree) -> str | None:
    """What a pronoun in the next sentence would be taken to mean: the one thing that this one speaks of."""
    nodes = [node for node in sentence.dsynts.walk() if node.referent]
    mentions = [node for node in nodes if not (node.referent or "").endswith(MATCHES)]
    referents = {node.referent for node in mentions}
    # Once a flight is spoken of as "3 tickets", there is no word for "it" to pick up.
    is_counted = any(node.child("DET") for node in mentions)
    # After "10 doctors, including Lee", "they" would be the ten.
    is_one_of_many = any(n.kind == PERSON for n in mentions) and any(n.features.number == "plural" for n in nodes)
    return referents.pop() if len(referents) == 1 and not (is_counted or is_one_of_many) else None
