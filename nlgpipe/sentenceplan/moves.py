"""What the operations can do to the plans of one text plan. Each answer is worked out once."""

from collections import defaultdict

from nlgpipe.dsynts.rewrite import Bindings, Matcher, joined
from nlgpipe.english.lexicon import Lexicon
from nlgpipe.english.syntax import PERSON
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Operation
from nlgpipe.sentenceplan.applying import result
from nlgpipe.sentenceplan.guards import Discourse, Scene
from nlgpipe.sentenceplan.parts import MATCHES
from nlgpipe.sentenceplan.rulebook import PreparedRule, Rulebook, Side
from nlgpipe.sentenceplan.sptree import SpTree

Move = tuple[Operation, SpTree]

_ANYWHERE = Discourse()


class Moves:
    def __init__(
        self, grammar: Grammar, lexicon: Lexicon, styles: frozenset[str], book: Rulebook | None = None
    ) -> None:
        """`book` is the grammar's for these styles, if there is one already."""
        self.lexicon, self.styles = lexicon, styles
        self._book = book or Rulebook(grammar, styles)
        self.stages = self._book.stages
        self._focus: dict[SpTree, str | None] = {}
        self._fits: dict[SpTree, dict[Side | Matcher, list[Bindings]]] = defaultdict(dict)
        self._moves: dict[tuple[str | Operation, tuple[SpTree, ...], Discourse], list[Move]] = {}

    def at(self, among: str | Operation, plans: tuple[SpTree, ...], discourse: Discourse = _ANYWHERE) -> list[Move]:
        """Everything that one operation, or those of a stage, make of these plans, taken in this order."""
        known = self._moves.get((among, plans, discourse))
        if known is not None:
            return known
        known = self._moves[among, plans, discourse] = []
        first, last = plans[0], plans[-1]
        of_first, of_last = self._fits[first], self._fits[last]
        scene = Scene(plans, self.lexicon, discourse)
        for rule in self._book.selection(among, first.types, last.types, first.entities == last.entities):
            sides = rule.sides
            if (ways := of_last.get(sides[-1])) is None:
                ways = _fit(sides[-1], last, scene, of_last)
            if ways and len(sides) > 1:
                if (firsts := of_first.get(sides[0])) is None:
                    firsts = _fit(sides[0], first, scene, of_first)
                ways = firsts and joined(firsts, ways)
            if ways:
                known += _made(rule, ways, scene)
        return known

    def focus(self, sentence: SpTree) -> str | None:
        if sentence not in self._focus:
            self._focus[sentence] = _focus(sentence)
        return self._focus[sentence]


def _fit(side: Side, plan: SpTree, scene: Scene, known: dict[Side | Matcher, list[Bindings]]) -> list[Bindings]:
    if (ways := known.get(side.fit)) is None:
        ways = known[side.fit] = side.fit(plan.dsynts)
    if ways:
        ways = joined([{side.name: plan.dsynts}], ways)
        for keep in side.filters:
            if not (ways := keep(scene, ways)):
                break
    known[side] = ways
    return ways


def _made(rule: PreparedRule, ways: list[Bindings], scene: Scene) -> list[Move]:
    """What the rule makes at the first place where its guards hold and it loses or repeats no act."""
    made = []
    for way in ways:
        passed = [way]
        for keep in rule.filters:
            if not (passed := keep(scene, passed)):
                break
        for bindings in passed:
            if plan := result(rule.operation, rule.rule, scene.plans, rule.build(bindings)):
                made.append((rule.operation, plan))
        if made:
            break
    return made


def _focus(sentence: SpTree) -> str | None:
    """What a pronoun in the next sentence would be taken to mean: the one thing that this one speaks of."""
    nodes = [node for node in sentence.dsynts.walk() if node.referent]
    if not nodes:
        return None
    mentions = [node for node in nodes if not (node.referent or "").endswith(MATCHES)]
    referents = {node.referent for node in mentions}
    # Once a flight is spoken of as "3 tickets", there is no word for "it" to pick up.
    is_counted = any(node.child("DET") for node in mentions)
    # After "10 doctors, including Lee", "they" would be the ten.
    is_one_of_many = any(n.kind == PERSON for n in mentions) and any(n.features.number == "plural" for n in nodes)
    return referents.pop() if len(referents) == 1 and not (is_counted or is_one_of_many) else None
