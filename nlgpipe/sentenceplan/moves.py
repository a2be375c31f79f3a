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
from nlgpipe.sentenceplan.rulebook import PreparedRule, Rulebook, Selection, Side
from nlgpipe.sentenceplan.sptree import SpTree

Move = tuple[Operation, SpTree]
_Fitted = list[tuple[PreparedRule, list[Bindings]]]

ANYWHERE = Discourse()


class Moves:
    def __init__(
        self, grammar: Grammar, lexicon: Lexicon, styles: frozenset[str], book: Rulebook | None = None
    ) -> None:
        """`book` is the grammar's for these styles, if there is one already."""
        self.lexicon, self.styles = lexicon, styles
        self._book = book or Rulebook(grammar, styles)
        self.stages = self._book.stages
        self._after: dict[SpTree, Discourse] = {}
        self._fitted: dict[tuple[Selection, SpTree], _Fitted] = {}
        self._fits: dict[SpTree, dict[Side | Matcher, list[Bindings]]] = defaultdict(dict)
        self._moves: dict[tuple[str | Operation, tuple[SpTree, ...], Discourse], list[Move]] = {}

    def at(self, among: str | Operation, plans: tuple[SpTree, ...], discourse: Discourse = ANYWHERE) -> list[Move]:
        """Everything that one operation, or those of a stage, make of these plans, taken in this order."""
        known = self._moves.get((among, plans, discourse))
        if known is not None:
            return known
        known = self._moves[among, plans, discourse] = []
        first, last = plans[0], plans[-1]
        same_entities = first.entities == last.entities
        rules = self._book.selection(among, first.types, last.types, same_entities, discourse.given is None)
        if not rules.rules:
            return known
        # The new act meets many sentences, so the rules that it fits are picked out once.
        new, old, new_side, old_side = (first, last, 0, 1) if among == "swap" else (last, first, -1, 0)
        scene = Scene(plans, self.lexicon, discourse)
        if (fitted := self._fitted.get((rules, new))) is None:
            fitted = self._fitted[rules, new] = self._fitting(rules, new_side, new, scene)
        of_old = self._fits[old]
        for rule, ways in fitted:
            if len(plans) > 1:
                if (more := of_old.get(side := rule.sides[old_side])) is None:
                    more = _fit(side, old, scene, of_old)
                if not more:
                    continue
                ways = joined(ways, more) if old_side else joined(more, ways)
            _add_made(known, rule, ways, scene)
        return known

    def _fitting(self, selection: Selection, side_number: int, plan: SpTree, scene: Scene) -> _Fitted:
        known, fitted = self._fits[plan], []
        for rule in selection.rules:
            if (ways := known.get(side := rule.sides[side_number])) is None:
                ways = _fit(side, plan, scene, known)
            if ways:
                fitted.append((rule, ways))
        return fitted

    def focus(self, sentence: SpTree) -> str | None:
        return self.after(sentence).given

    def after(self, sentence: SpTree) -> Discourse:
        """Where the next sentence stands."""
        if sentence not in self._after:
            self._after[sentence] = Discourse(_focus(sentence), opening=False)
        return self._after[sentence]


def _fit(side: Side, plan: SpTree, scene: Scene, known: dict[Side | Matcher, list[Bindings]]) -> list[Bindings]:
    if (ways := known.get(side.fit)) is None:
        ways = known[side.fit] = side.fit(plan.dsynts)
    if ways and side.name:
        ways = joined([{side.name: plan.dsynts}], ways)
    for keep in side.filters:
        if not ways:
            break
        ways = keep(scene, ways)
    known[side] = ways
    return ways


def _add_made(moves: list[Move], rule: PreparedRule, ways: list[Bindings], scene: Scene) -> None:
    """What the rule makes at the first place where its guards hold and it loses or repeats no act."""
    before = len(moves)
    for way in ways:
        passed = [way]
        for keep in rule.filters:
            if not (passed := keep(scene, passed)):
                break
        for bindings in passed:
            if plan := result(rule.operation, rule.rule, scene.plans, rule.build(bindings)):
                moves.append((rule.operation, plan))
        if len(moves) > before:
            return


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
