"""What the operations can do to the plans of one text plan. Each answer is worked out once."""

from collections import defaultdict
from collections.abc import Sequence

from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Operation
from nlgpipe.grammar.rewrite import Bindings, Matcher, joined
from nlgpipe.lang.lexicon import PERSON, Lexicon
from nlgpipe.planning.sentence.applying import result
from nlgpipe.planning.sentence.guards import Discourse, Scene
from nlgpipe.planning.sentence.parts import MATCHES
from nlgpipe.planning.sentence.rulebook import PreparedRule, Rulebook, Selection, Side
from nlgpipe.planning.sentence.sptree import SpTree

Move = tuple[Operation, SpTree]
Combination = tuple[Operation, float, SpTree]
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
        self._combinations: dict[tuple[SpTree, SpTree, bool], list[Combination]] = {}
        self._joins: dict[tuple[SpTree, SpTree], list[Move]] = {}
        self._after: dict[SpTree, Discourse] = {}
        self._fitted: dict[tuple[Selection, SpTree], _Fitted] = {}
        self._fits: dict[SpTree, dict[Side | Matcher, list[Bindings]]] = defaultdict(dict)
        self._moves: dict[tuple[str | Operation, tuple[SpTree, ...], Discourse], list[Move]] = {}

    def at(self, among: str | Operation, plans: tuple[SpTree, ...], discourse: Discourse = ANYWHERE) -> list[Move]:
        """Everything that one operation, or those of a stage, make of these plans, taken in this order."""
        known = self._moves.get((among, plans, discourse))
        if known is None:
            rules = self._rules(among, plans[0], plans[-1], discourse)
            known = self._moves[among, plans, discourse] = self._tried(rules, plans, discourse, len(plans) - 1)
        return known

    def joins(self, first: SpTree, second: SpTree) -> list[Move]:
        """As `at("join", …)`."""
        if not (join := self._book.plain_join):
            return self.at("join", (first, second))
        if (known := self._joins.get(plans := (first, second))) is None:
            one, two = join.rule.arguments
            tree = join.build({one.pattern.name: first.dsynts, two.pattern.name: second.dsynts})
            plan = result(join.operation, join.rule, plans, tree)
            known = self._joins[plans] = [(join.operation, plan)] if plan else []
        return known

    def combinations(self, earlier: SpTree, options: Sequence[SpTree], may_swap: bool) -> list[Combination]:
        """What a sentence makes with each of the plans that one unit can start as, and how likely each result is."""
        known = self._combinations.get((earlier, options[0], may_swap))
        if known is None:
            known = self._combinations[earlier, options[0], may_swap] = []
            rules = self._rules("combine", earlier, options[0], ANYWHERE)
            swaps = self._rules("swap", options[0], earlier, ANYWHERE) if may_swap else None
            for option in options if rules.rules or (swaps and swaps.rules) else ():
                moves = self._tried(rules, (earlier, option), ANYWHERE, 1)
                if swaps and swaps.rules:
                    moves += self._tried(swaps, (option, earlier), ANYWHERE, 0)
                for operation, plan in moves:
                    known.append((operation, option.weight * plan.weight, plan))
        return known

    def _rules(self, among: str | Operation, first: SpTree, last: SpTree, discourse: Discourse) -> Selection:
        same_entities = first.entities == last.entities
        return self._book.selection(among, first.types, last.types, same_entities, discourse.given is None)

    def _tried(self, rules: Selection, plans: tuple[SpTree, ...], discourse: Discourse, new: int) -> list[Move]:
        """The plan at the place `new` meets many others, so the rules that it fits are picked out once."""
        moves: list[Move] = []
        fitted = self._fitted.get((rules, plans[new]))
        if not rules.rules or fitted == []:
            return moves
        scene = Scene(plans, self.lexicon, discourse)
        if fitted is None:
            fitted = self._fitted[rules, plans[new]] = self._fitting(rules, new, plans[new], scene)
        other = plans[new - 1]
        of_other = self._fits[other]
        for rule, ways in fitted:
            if len(plans) > 1:
                if (more := of_other.get(side := rule.sides[new - 1])) is None:
                    more = _fit(side, other, scene, of_other)
                if not more:
                    continue
                ways = joined(more, ways) if new else joined(ways, more)
                if not ways:
                    continue
            _add_made(moves, rule, ways, scene)
        return moves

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
    if ways and side.tests:
        kept = []
        for way in ways:
            for holds in side.tests:
                if not holds(scene, way):
                    break
            else:
                kept.append(way)
        ways = kept
    known[side] = ways
    return ways


def _add_made(moves: list[Move], rule: PreparedRule, ways: list[Bindings], scene: Scene) -> None:
    """What the rule makes at the first place where its guards hold and it loses or repeats no act."""
    before = len(moves)
    for way in ways:
        for holds in rule.tests:
            if not holds(scene, way):
                break
        else:
            for bindings in _filtered(rule, way, scene) if rule.filters else (way,):
                if plan := result(rule.operation, rule.rule, scene.plans, rule.build(bindings)):
                    moves.append((rule.operation, plan))
            if len(moves) > before:
                return


def _filtered(rule: PreparedRule, way: Bindings, scene: Scene) -> list[Bindings]:
    ways = [way]
    for keep in rule.filters:
        ways = [kept for way in ways for kept in keep(scene, way)]
    return ways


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
