"""`grammar apply`: a rule tried on every tree that given acts can become, and a report of what it made."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.reader import parse_turn, read_turn
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import OptionError, TurnError, quoted, suggestion
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.notation import format_tree
from nlgpipe.grammar.operations import Operation, OperationExample, Rewrite
from nlgpipe.lang.dsynts import DSyntS, period
from nlgpipe.lang.wording import realize
from nlgpipe.planning.sentence.applying import Refusal, apply
from nlgpipe.planning.sentence.guards import Discourse, GuardContext, discourse_after
from nlgpipe.planning.sentence.planner import SentencePlanner, lexicon_of
from nlgpipe.planning.sentence.references import Referrer, Things
from nlgpipe.planning.sentence.rewriter import Rewriter, RuleIndex
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.planner import plan_text
from nlgpipe.planning.text.splitting import split
from nlgpipe.tools.authoring.mismatch import progress, reason

# The number of trees grows exponentially with the acts.
_MOST_ACTS = 4
_PLANS_OF_A_TURN = 40

Side = tuple[int, ...]


@frozen
class Attempt:
    """One rule tried on one choice of trees. `made` holds each result's text and tree."""

    plans: tuple[SpTree, ...]
    made: tuple[tuple[str, DSyntS], ...]
    refusal: Refusal | None


def attempts(
    grammar: Grammar, operation: Operation, rule: Rewrite, acts: Sequence[str], domain: str | None, intent: str | None
) -> Iterator[Attempt]:
    """Tries the rule on every tree of the one or two act strings, in each style under which it applies."""
    turns = [evolve(read_turn(text), domain=domain, intent=intent) for text in acts]
    if len(rule.arguments) > len(turns):
        raise TurnError(f"{operation.name} combines two acts, so it needs a second")
    for styles in styles_for(operation, rule):
        chart = _Chart(grammar, turns, styles)
        for context, earlier in chart.contexts(operation):
            made = apply(operation, rule, context)
            if isinstance(made, Refusal):
                yield Attempt(context.plans, (), made)
            else:
                yield Attempt(context.plans, tuple((chart.text(earlier, plan), plan.dsynts) for plan in made), None)


def example_texts(grammar: Grammar, operation: Operation, rule: Rewrite, example: OperationExample) -> Iterator[str]:
    """What the rule makes of an example's acts, or the texts of those plans of its turn that use the rule."""
    if not example.turn:
        for attempt in attempts(grammar, operation, rule, example.acts, example.domain, example.intent):
            yield from (text for text, _ in attempt.made)
        return
    parts = split(read_turn(parse_turn(example.turn, "turn"), example.domain, example.intent), grammar)
    text_plan = plan_text(parts.shape, grammar)
    for styles in styles_for(operation, rule):
        for plan in SentencePlanner(grammar).plans(text_plan, _PLANS_OF_A_TURN, styles=styles):
            if any(node.source == rule.source for node in plan.tree.walk()):
                yield plan.wording.fill(parts.values)[0]


def styles_for(operation: Operation, rule: Rewrite) -> list[frozenset[str]]:
    """Each smallest set of styles under which the rule applies. For most rules that is the empty set."""
    pairs = product(sorted(operation.variant.styles) or [""], sorted(rule.variant.styles) or [""])
    return list(dict.fromkeys(frozenset(pair) - {""} for pair in pairs))


def _are_two_things(turns: list[Turn]) -> bool:
    """Whether the two act strings give one slot different values."""
    first, second = ({(key(a.act), key(a.slot or "")): a.values for a in t.acts if a.values} for t in (turns * 2)[:2])
    return any(second.get(name, values) != values for name, values in first.items())


class _Chart:
    """All trees that the planner's earlier stages can make of the acts. A `Side` numbers the acts of one string."""

    def __init__(self, grammar: Grammar, turns: list[Turn], styles: frozenset[str]) -> None:
        are_two = _are_two_things(turns)
        acts = [evolve(a, entity=str(n)) if are_two else a for n, turn in enumerate(turns) for a in turn.acts]
        parts = split(evolve(turns[0], acts=tuple(acts)), grammar)
        if parts.unknown:
            raise TurnError(parts.unknown[0])
        self.text_plan, self.styles = plan_text(parts.shape, grammar), styles
        self.values = parts.values
        self.lexicon = lexicon_of(self.text_plan)
        self.planner, self.rewriter = SentencePlanner(grammar), Rewriter(RuleIndex(grammar, styles), self.lexicon)
        self.group_of = {act: group for group in self.text_plan.groups for act in group.acts}
        self.referrer = Referrer(things := Things(self.text_plan), grammar, self.lexicon)
        self.whole = tuple(number for number in range(len(self.text_plan.acts)) if number not in things.absorbed)
        if len(self.whole) > _MOST_ACTS:
            raise TurnError(f"an operation is tried on at most {_MOST_ACTS} acts")
        border = len(plan_text(split(turns[0], grammar).shape, grammar).acts)
        self.first = tuple(n for n in self.whole if (self.text_plan.acts[n].entity == 0 if are_two else n < border))
        self.second = tuple(number for number in self.whole if number not in self.first)
        if turns[1:] and not (self.first and self.second):
            raise TurnError("the text planner makes one act of these two, so no operation sees them apart")

    def text(self, earlier: SpTree | None, plan: SpTree) -> str:
        tree = period(earlier.dsynts, plan.dsynts) if earlier else plan.dsynts
        tree = self.referrer.referred(tree) if self.referrer.things.need_segments() else tree
        return realize(tree, self.lexicon, contract="formal" not in self.styles).fill(self.values)[0]

    def contexts(self, operation: Operation) -> Iterator[tuple[GuardContext, SpTree | None]]:
        """What the operation can be given, each with the sentence that stands before it."""
        if operation.stage == "sentence":
            for earlier in self.sentences(self.first, None) if self.second else [None]:
                for plan in self.sentences(self.second or self.first, earlier, until=operation):
                    yield GuardContext((plan,), self.lexicon, self.after(earlier)), earlier
            return
        for plans in self.arguments(operation):
            yield GuardContext(plans, self.lexicon, Discourse()), None

    def arguments(self, operation: Operation) -> Iterable[tuple[SpTree, ...]]:
        if operation.stage == "group":
            return ((plan,) for plan in self.texts(self.whole))
        if operation.stage == "utterance":
            return ((plan,) for plan in self.optional("utterance", self.framed(self.whole), Discourse(), operation))
        if operation.stage == "join":
            return ((a, b) for a in self.texts(self.first) for b in self.sentences(self.second, a))
        if operation.stage == "continuation":
            return ((plan,) for plan in self.clauses(self.whole, None))
        if operation.stage == "relation":
            one, two = (self.second, self.first) if operation.support_first else (self.first, self.second)
            said = [(a, b) for a in self.clauses(one, None) for b in self.clauses(two, a)]
            return [(b, a) for a, b in said] if operation.support_first else said
        pairs = list(product(self.trees(self.first), self.trees(self.second)))
        return pairs + [(b, a) for a, b in pairs if operation.either_order]

    def trees(self, side: Side) -> list[SpTree]:
        """The side as one tree, which may be a phrase that cannot stand as a sentence."""
        if len(side) == 1:
            group = self.group_of[side[0]]
            position = "later" if side[0] != min(group.acts) else "first" if len(group.acts) > 1 else "alone"
            return list(self.planner.leaves(self.text_plan, self.styles, side[0], group, position).plans)
        return _distinct(
            plan
            for cut in range(1, len(side))
            for pair in product(self.trees(side[:cut]), self.trees(side[cut:]))
            for stage, plans in (("unit", pair), ("combine", pair), ("swap", pair[::-1]))
            for plan in self.rewriter.at(stage, plans)
        )

    def sentences(self, side: Side, earlier: SpTree | None, until: Operation | None = None) -> list[SpTree]:
        free = [plan for plan in self.trees(side) if not plan.bound]
        return self.optional("sentence", free, self.after(earlier), until)

    def clauses(self, side: Side, earlier: SpTree | None) -> list[SpTree]:
        return self.optional(
            "embedded", [plan for plan in self.trees(side) if not plan.bound], self.after(earlier), None
        )

    def after(self, earlier: SpTree | None) -> Discourse:
        return discourse_after(earlier) if earlier else Discourse()

    def texts(self, side: Side) -> list[SpTree]:
        """The side as one sentence or several."""
        cuts = range(1, len(side))
        pairs = ((a, b) for cut in cuts for a in self.texts(side[:cut]) for b in self.sentences(side[cut:], a))
        return self.sentences(side, None) + self.made("join", pairs)

    def framed(self, side: Side) -> list[SpTree]:
        groups = [self.group_of[act] for act in side]
        if not any(group.type.framed for group in groups):
            return self.texts(side)
        cut = next((index for index, group in enumerate(groups) if group is not groups[0]), None)
        if cut is None:
            return self.made("group", ((plan,) for plan in self.texts(side)))
        return self.made("join", product(self.framed(side[:cut]), self.framed(side[cut:])))

    def optional(self, stage: str, plans: list[SpTree], discourse: Discourse, until: Operation | None) -> list[SpTree]:
        """The plans with and without each optional operation that has its chance before `until`."""
        for operation in self.rewriter.stages.get(stage, ()):
            if operation is until:
                break
            wanted = operation.variant.styles & self.styles
            open_to_it = (plan for plan in plans if not (wanted and wanted <= plan.styles))
            made = [new for plan in open_to_it for new in self.rewriter.at(operation, (plan,), discourse)]
            plans = _distinct([*plans, *made])
        return plans

    def made(self, stage: str, arguments: Iterable[tuple[SpTree, ...]]) -> list[SpTree]:
        return _distinct(plan for plans in arguments for plan in self.rewriter.at(stage, plans))


def _distinct(plans: Iterable[SpTree]) -> list[SpTree]:
    return list({(plan.dsynts, plan.bound): plan for plan in plans}.values())


@frozen
class RuleReport:
    """What one rule did, as lines to print."""

    matched: bool
    lines: tuple[str, ...]


def apply_operation(
    grammar: Grammar, name: str, acts: Sequence[str], domain: str | None, intent: str | None
) -> list[RuleReport]:
    operation = next((o for o in grammar.operations.values() if key(o.name) == key(name)), None)
    if not operation:
        hint = suggestion(name, grammar.operations) or f"; the choices are {', '.join(grammar.operations)}"
        raise OptionError(f"unknown operation {quoted(name)}{hint}")
    if len(operation.rules[0].arguments) > len(acts):
        raise OptionError(f"{operation.name} combines two acts; give each as an argument of its own")
    reports = []
    for number, rule in enumerate(operation.rules, 1):
        tried = list(attempts(grammar, operation, rule, acts, domain, intent))
        matched = [attempt for attempt in tried if attempt.made]
        lines = _results(number, rule, matched) if matched else _nearest_miss(number, rule, tried)
        reports.append(RuleReport(bool(matched), tuple(lines)))
    return reports


def _results(number: int, rule: Rewrite, matched: list[Attempt]) -> Iterator[str]:
    """Every sentence, and the trees of the first."""
    first, *others = dict.fromkeys(text for attempt in matched for text, _ in attempt.made)
    yield f"{rule.source}: rule {number} makes"
    yield f"  {first}"
    yield from _trees(matched[0], "    ")
    yield f"    result: {format_tree(matched[0].made[0][1])}"
    yield from (f"  {text}" for text in others)


def _nearest_miss(number: int, rule: Rewrite, tried: list[Attempt]) -> Iterator[str]:
    if not (refused := [(attempt, attempt.refusal) for attempt in tried if attempt.refusal]):
        yield f"{rule.source}: rule {number} is never tried: the stages before it make nothing of these acts"
        return
    attempt, refusal = max(refused, key=lambda pair: progress(rule, pair[0].plans, pair[1]))
    yield f"{refusal.source}: rule {number} does not match"
    yield f"  {reason(rule, attempt.plans, refusal)}"
    yield from _trees(attempt, "    ")


def _trees(attempt: Attempt, indent: str) -> Iterator[str]:
    for name, plan in zip(("first: ", "second:"), attempt.plans, strict=False):
        yield f"{indent}{name} {format_tree(plan.dsynts)}"
