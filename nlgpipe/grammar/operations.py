"""Clause-combining operations, as the grammar declares them."""

import re

from attrs import frozen

from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.acts import Variant
from nlgpipe.grammar.notation import FLAGS, RELATIONS, Term, parse_term
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.language import Language

# Each guard's arguments: a ?bound variable, the ?place of a ?s{…}, a ?new variable that it binds, or a plain word.
GUARDS: dict[str, tuple[str, ...]] = {
    "same-act": (),
    "repeats": (),
    "opening": (),
    "bound": (),
    "of-record": (),
    "corefer": ("?bound", "?bound"),
    "same-word": ("?bound", "?bound"),
    "same-tense": ("?bound", "?bound"),
    "tensed": ("?bound",),
    "common-verb": ("?bound", "?bound", "?new"),
    "reword": ("?bound", "?bound", "?new"),
    "is-a": ("?bound", "class"),
    "type": ("?bound", "type"),
    "has": ("?bound", "feature"),
    "at-most": ("?bound", "number"),
    "wh": ("?bound",),
    "mentions": ("?bound", "?bound"),
    "given": ("?bound",),
    "classifies": ("?bound",),
    "embeddable": ("?bound",),
    "refers": ("?bound",),
    "marked": ("?bound",),
    "described": ("?bound",),
    "follows-noun": ("?bound",),
    "topic": ("?bound", "?bound"),
    "alike": ("?bound", "?bound"),
    "says": ("?bound", "?bound"),
    "ends-in-noun": ("?bound",),
    "introduces": ("?bound",),
    "strands": ("?bound",),
    "holds-value": ("?bound",),
    "statement": ("?bound",),
    "holds-word": ("?bound", "word"),
    "named": ("?bound",),
    "ranked": ("?bound",),
    "less": ("?bound", "?bound"),
    "equal": ("?bound", "?bound"),
    "user-does": ("?place",),
}


@frozen
class Guard:
    name: str
    arguments: tuple[str, ...]
    negated: bool
    text: str
    source: str


@frozen
class Argument:
    """A pattern, and the acts or classes of acts that the tree may hold. None are named if any will do."""

    pattern: Term
    acts: frozenset[str]
    text: str
    source: str


@frozen(eq=False)
class Rewrite:
    arguments: tuple[Argument, ...]
    guards: tuple[Guard, ...]
    result: Term
    variant: Variant
    source: str


@frozen
class OperationExample:
    """The operation must be able to make `text` from these act strings, or else in a plan of the whole `turn`."""

    acts: tuple[str, ...]
    turn: str | None
    text: str
    domain: str | None
    intent: str | None
    source: str


@frozen(eq=False)
class Operation:
    name: str
    stage: str
    variant: Variant
    rules: tuple[Rewrite, ...]
    either_order: bool
    across_entities: bool
    relation: str
    support_first: bool
    embedded: bool
    examples: tuple[OperationExample, ...]
    source: str


def _read_example(element: Element) -> OperationExample:
    acts, turn = tuple(filter(None, (element["first"], element["second"]))), element["turn"] or None
    if bool(acts) == bool(turn) or not (turn or element["first"]):
        raise element.error('an <example> has either "first", with or without "second", or a whole "turn"')
    domain, intent = element["domain"] or None, element["intent"] or None
    return OperationExample(acts, turn, element.text, domain, intent, element.source)


def read_operation(element: Element, language: Language) -> Operation:
    rules = tuple(_read_rule(rule, language) for rule in element.all("rule"))
    if not rules:
        raise element.error(f'operation "{element["name"]}" has no <rule>')
    stage = element["stage"] or (
        "relation" if element["relation"] else "combine" if rules[0].arguments[1:] else "sentence"
    )
    if bool(element["relation"]) != (stage in ("relation", "continuation")):
        raise element.error('an operation names a relation just if its stage is "relation" or "continuation"')
    arity = 2 if stage in ("unit", "combine", "join", "relation") else 1
    for rule, written in zip(rules, element.all("rule"), strict=True):
        if len(rule.arguments) != arity:
            raise written.error(f'at the stage "{stage}", a rule has {"a" if arity == 2 else "no"} <second>')
    examples = tuple(map(_read_example, element.all("example")))
    return Operation(
        element["name"],
        stage,
        Variant.read(element),
        rules,
        element.flag("either-order"),
        element.flag("across-entities") or stage in ("join", "relation"),
        element["relation"],
        element.flag("support-first"),
        element.flag("embedded"),
        examples,
        element.source,
    )


def _read_rule(element: Element, language: Language) -> Rewrite:
    arguments = tuple(
        Argument(_term(e, language), frozenset(e.words("acts")), e.text, e.source)
        for e in element.all("first", "second")
    )
    # Each variable is a tree, a rest (?x...) or a place (?x{...}), and must be used as what it is.
    kinds = dict.fromkeys(("first", "second")[: len(arguments)], "tree")
    for argument in arguments:
        for term in argument.pattern.walk():
            name = term.name if term.kind in ("variable", "rest") else term.alias
            if name and kinds.setdefault(name, _kind(term)) != _kind(term):
                raise element.error(f"?{name} stands for two kinds of thing")
    guards = tuple(_read_guard(e, kinds) for e in element.all("when", "unless"))
    written = element.all("result")[0]
    result = _term(written, language)
    for term in result.walk():
        if term.kind not in ("variable", "rest"):
            continue
        if term.name not in kinds:
            raise written.error(f"?{term.name} is not in a pattern{suggestion(term.name, kinds)}")
        if _kind(term) != kinds[term.name] and (_kind(term), kinds[term.name]) != ("tree", "place"):
            form = {"rest": "?{}...", "place": "?{}{{…}}", "tree": "?{}"}[kinds[term.name]].format(term.name)
            raise written.error(f"write ?{term.name} as its pattern does: {form}")
    return Rewrite(arguments, guards, result, Variant.read(element), element.source)


def _kind(term: Term) -> str:
    return "rest" if term.kind == "rest" else "place" if term.inside else "tree"


def _term(element: Element, language: Language) -> Term:
    term = parse_term(element.text, element.source, language)
    if parts := term.names("part"):
        raise element.error(f"${min(parts)} belongs in the form of an act; an operation uses ?variables")
    if any(node.kind == "rest" for node in (term, *(t.inside for t in term.walk() if t.inside))):
        raise element.error("?rest... stands for children, so it must be inside round brackets")
    return term


def _read_guard(element: Element, kinds: dict[str, str]) -> Guard:
    written = re.fullmatch(r"([\w-]+) ?(?:\((.*)\))?", element.text)
    name = written[1] if written else element.text
    if not written or name not in GUARDS:
        raise element.error(f"{quoted(name)} is not a guard{suggestion(name, GUARDS)}")
    arguments = [argument.strip() for argument in written[2].split(",")] if written[2] else []
    if len(arguments) != len(GUARDS[name]):
        raise element.error(f"write this guard as {name}({', '.join(GUARDS[name])})")
    for argument, role in zip(arguments, GUARDS[name], strict=True):
        if role == "?new" and element.tag == "when" and argument.startswith("?") and argument[1:] not in kinds:
            kinds[argument[1:]] = "tree"
        elif role == "?new":
            raise element.error(f"{name} stands in a <when>, and its last argument is a new ?variable")
        elif role == "?bound" and (argument[:1] != "?" or kinds.get(argument[1:], "rest") == "rest"):
            raise element.error(f"{quoted(argument)} is not a ?variable that a pattern binds to a tree")
        elif role == "?place" and kinds.get(argument[1:]) != "place":
            raise element.error(f"{quoted(argument)} is not a ?variable that a pattern writes with curly brackets")
        elif role == "feature" and argument not in FLAGS and argument not in RELATIONS:
            raise element.error(f"{quoted(argument)} is not a feature or relation{suggestion(argument, FLAGS)}")
        elif role == "number" and not argument.isdecimal():
            raise element.error(f"{quoted(argument)} is not a whole number")
    return Guard(name, tuple(a.lstrip("?") for a in arguments), element.tag == "unless", element.text, element.source)
