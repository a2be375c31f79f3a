"""Act types and their forms: the elementary sentences of the general grammar."""

from typing import Any

from attrs import evolve, frozen

from nlgpipe.grammar.notation import Term, parse_term
from nlgpipe.grammar.xml import Element
from nlgpipe.immutable import immutable
from nlgpipe.lang.language import Language

# What a form can be built from, besides the grammar's macros. `planning.sentence.parts` supplies them.
PARTS = (
    *("modifier", "adjective", "object", "predicate", "relative", "action", "clause", "question"),
    *("value", "noun", "attribute", "name", "called", "thing", "it", "head", "kind", "counted"),
    *("goal", "deed", "verb", "success", "failure"),
    *("yours", "owner", "other", "degree", "measure"),
)
_NOMINAL_FEATURES = frozenset(("number", "article", "pronominal", "fronted"))


@immutable()
class Variant:
    """How often a choice is sampled, its starting score, the styles that it is for and those that avoid it."""

    weight: float = 1.0
    prior: float = 0.0
    styles: frozenset[str] = frozenset()
    avoid: frozenset[str] = frozenset()

    @classmethod
    def read(cls, element: Element) -> "Variant":
        styles, avoid = frozenset(element.words("style")), frozenset(element.words("avoid"))
        return cls(element.number("weight", 1), element.number("prior", 0), styles, avoid)

    def suits(self, styles: frozenset[str]) -> bool:
        return (
            self.weight > 0 and self.avoid.isdisjoint(styles) and not (self.styles and self.styles.isdisjoint(styles))
        )

    def __add__(self, other: "Variant") -> "Variant":
        styles = self.styles | other.styles if other.styles else self.styles
        return Variant(self.weight * other.weight, self.prior + other.prior, styles)


@frozen(eq=False)
class Form:
    """One way to say an act. An empty condition always holds.

    A phrase may have a tense of its own, so the language decides what `$action[progressive]` makes of it. In `body`,
    such a term is a bare part with a new name, and `inflected` maps that name to the part and the features.
    """

    name: str
    template: Term
    body: Term
    inflected: dict[str, tuple[str, dict[str, Any]]]
    parts: tuple[str, ...]
    variant: Variant
    values: frozenset[str]
    types: frozenset[str]
    positions: frozenset[str]
    intents: frozenset[str]
    not_beside: str
    bound: bool
    fallback: bool
    source: str


@frozen(eq=False)
class ActType:
    name: str
    family: str
    forms: tuple[Form, ...]
    aliases: tuple[str, ...]
    head: str
    conjunction: str
    asks: bool
    assumes_intent: bool
    lead: bool
    framed: bool
    groups: bool
    compares: bool
    caused: bool
    several: str
    details: str
    without_value: str
    implied_by: tuple[str, ...]
    after: tuple[str, ...]
    place: float
    source: str

    @property
    def describes_one(self) -> bool:
        """Whether its acts are facts about one thing, rather than about a task or a set of matches."""
        return self.head in ("thing", "offer")


def read_forms(element: Element, language: Language) -> tuple[Form, ...]:
    return tuple(_read_form(form, language) for form in element.all("form"))


def _read_form(element: Element, language: Language) -> Form:
    template = parse_term(element.text, element.source, language)
    if template.variables():
        raise element.error("a form is built from words and $parts; ?variables belong in operations")
    inflected: dict[str, tuple[str, dict[str, Any]]] = {}

    def body_of(term: Term) -> Term:
        if term.kind == "part" and not _NOMINAL_FEATURES.issuperset(dict(term.settings)):
            inflected[name := f"{term.name} {len(inflected)}"] = (term.name, dict(term.settings))
            term = evolve(term, name=name, settings=())
        return evolve(term, children=term.children and tuple((r, body_of(child)) for r, child in term.children))

    return Form(
        element["name"],
        template,
        body_of(template),
        inflected,
        tuple(sorted(template.names("part"))),
        Variant.read(element),
        values=frozenset(element.words("value")),
        types=frozenset(element.words("type")),
        positions=frozenset(element.words("position")),
        intents=frozenset(element.words("intent")),
        not_beside=element["not-beside"],
        bound=element.flag("bound"),
        fallback=element.flag("fallback"),
        source=element.source,
    )


def read_act(element: Element, language: Language) -> ActType:
    return ActType(
        name=element["name"],
        family=element["class"] or element["name"],
        forms=read_forms(element, language),
        aliases=element.words("aliases"),
        head=element["head"] or "thing",
        conjunction=element["list"] or "and",
        asks=element.flag("asks"),
        assumes_intent=element.flag("assumes-intent"),
        lead=element.flag("lead"),
        framed=element.flag("framed"),
        groups=element.flag("groups"),
        compares=element.flag("compares"),
        caused=element.flag("caused"),
        several=element["several"],
        details=element["details"],
        without_value=element["without-value"],
        implied_by=element.words("implied-by"),
        after=element.words("after"),
        place=element.number("place", 0),
        source=element.source,
    )
