"""What takes the place of a phrase's X: the values of an act, or a question word."""

from collections.abc import Iterator

from attrs import evolve

from nlgpipe.grammar.domain import Slot
from nlgpipe.lang.dsynts import DSyntS, Edge, Features, Relation
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.planning.text.shape import ActShape

Path = list[tuple[Relation | None, DSyntS]]


def with_values(phrase: DSyntS, act: ActShape, number: int) -> DSyntS | None:
    """The phrase as the values' classes need it, or None if it does not suit them."""
    assert act.slot
    path = _path_to_value(phrase)
    (relation, x), parent = path[-1], path[-2][1] if len(path) > 1 else None
    first, last = act.values[0].kind, act.values[-1].kind
    filler = _values(x, act, number)
    if not filler or not parent:
        return filler
    if relation == "DET" and act.slot.type.numeric:
        if act.values[1:] and act.slot.type.counts and any(value.kind.name == "zero" for value in act.values):
            # "No stops" shares its noun with no number.
            each = [with_values(parent, act._replace(values=(value,)), number) for value in act.values]
            return _replaced(path[:-1], coordinated(list(filter(None, each)), act.type.conjunction))
        if any(value.kind.has_unit for value in act.values):
            kept = (edge for edge in parent.children if edge[1].category == "preposition" and edge[1].lemma)
            return _replaced(path[:-1], filler.adding(*kept))
        if len(act.values) == 1 and last.name == "zero" and act.slot.type.counts:
            filler = DSyntS("no", "determiner", act=number, source=x.source)
        else:
            parent = _countable(parent, act.domain.lexicon)
            parent = parent.changed(parent.features._replace(number="singular")) if last.singular else parent
    elif filler.category == "value" and act.slot.type.counts and not last.singular and _agrees(relation, parent):
        filler = filler.changed(filler.features._replace(number="plural"))
    elif relation == "ATTR" and last.has_unit and _names_unit(x, parent, act.slot):
        return None
    elif parent.category == "preposition" and parent.lemma in first.drops:
        parent = evolve(parent, lemma=first.instead)
    return _replaced(path[:-1], _with_child(parent, x, filler))


def named(act: ActShape, number: int) -> DSyntS:
    """The noun phrase in which an identifying act names its thing: "order A1", or "the Lamp and the Fan"."""
    assert act.slot
    if not act.slot.mention:
        return _values(DSyntS("X", "value"), act, number) or act.slot.noun
    phrases = []
    for value in act.values:
        phrase = with_values(act.slot.mention, act._replace(values=(value,)), number) or act.slot.noun
        phrases.append(phrase.changed(phrase.features._replace(number="plural")) if value.kind.plural else phrase)
    return coordinated(phrases, act.type.conjunction)


def coordinated(phrases: list[DSyntS], conjunction: str = "and") -> DSyntS:
    """A noun that stands before each of several values is said once: "orders A1 and A2"."""
    first = phrases[0]
    if not phrases[1:]:
        return first
    has_noun = first.value is not None and not first.features.article and [r for r, _ in first.children] == ["ATTR"]
    if not has_noun or conjunction != "and":
        return DSyntS(conjunction, "conjunction", children=tuple(("COORD", phrase) for phrase in phrases))
    noun = DSyntS(first.children[0][1].lemma, "noun", Features(number="plural"), source=first.source)
    return noun.adding(("II", coordinated([phrase.changed(children=()) for phrase in phrases])))


def with_wh(phrase: DSyntS, slot: Slot, lexicon: Lexicon, number: int, types: frozenset[str]) -> Iterator[DSyntS]:
    """Each way to ask for the X of a phrase, with the question word still in X's place."""
    path = _path_to_value(phrase)
    (relation, x), parent = path[-1], path[-2][1] if len(path) > 1 else None
    if any(node.category == "canned" or (node.category == "verb" and node.child("I")) for _, node in path[1:]):
        # A question word cannot move out of a subordinate clause.
        return
    if relation == "DET" and slot.type.numeric:
        how_many = DSyntS("how many", "determiner", act=number, source=x.source)
        yield _replaced(path[:-1], _with_child(_countable(path[-2][1], lexicon), x, how_many))
    if relation not in ("II", None) or not x.lemma.endswith("X") or x.features.article:
        return
    preposition = parent.lemma if parent and parent.category == "preposition" else None
    for wh in slot.wh:
        if wh.not_beside in types or (wh.keeps is not None and preposition not in (*wh.drops, *wh.keeps)):
            continue
        text = wh.text.replace("{noun}", slot.noun.lemma.rpartition(" ")[2])
        word = evolve(lexicon.language.read(text, "noun_phrase", lexicon, wh.source), act=number)
        if parent and preposition in wh.drops:
            yield _replaced(path[:-1], _with_child(evolve(parent, lemma=""), x, word))
        else:
            yield _replaced(path, word)


def _values(x: DSyntS, act: ActShape, number: int) -> DSyntS | None:
    """The node for X, or a coordination of such nodes. An X with an article is a common noun."""
    assert act.slot
    if any(value.kind.has_unit for value in act.values):
        if not x.lemma.endswith("X"):
            return None
        x = evolve(x, lemma="X")
    category = "noun" if x.features.article == "indefinite" else x.category
    nodes = [
        DSyntS(
            x.lemma,
            category,
            Features(article="definite") if value.kind.definite else x.features,
            value=value.number,
            kind=act.slot.type.name,
            act=number,
            source=x.source,
        )
        for value in act.values
    ]
    if len(nodes) == 1:
        return nodes[0].adding(*x.children)
    conjuncts: list[Edge] = [("COORD", node) for node in nodes]
    return DSyntS(
        act.type.conjunction,
        "conjunction",
        children=(*conjuncts, *x.children),
        kind=act.slot.type.name,
        source=x.source,
    )


def _countable(noun: DSyntS, lexicon: Lexicon) -> DSyntS:
    lemma = lexicon.countable(noun.lemma)
    return noun if lemma == noun.lemma else evolve(noun, lemma=lemma)


def _agrees(relation: Relation | None, verb: DSyntS) -> bool:
    """Whether the verb takes its number from this child: "X are left", "there are X"."""
    return relation == "I" or (relation == "II" and any(subject.lemma == "there" for subject in verb.all("I")))


def _names_unit(x: DSyntS, parent: DSyntS, slot: Slot) -> bool:
    """Whether the word after X is its unit, as in "a X percent chance" and "X minutes long"."""
    return parent.category == "adjective" or bool(slot.unit and parent.lemma.startswith(slot.unit.lemma))


def _path_to_value(node: DSyntS, relation: Relation | None = None) -> Path:
    if node.category == "value":
        return [(relation, node)]
    for label, child in node.children:
        if path := _path_to_value(child, label):
            return [(relation, node), *path]
    return []


def _with_child(parent: DSyntS, old: DSyntS, new: DSyntS) -> DSyntS:
    return parent.changed(children=tuple((label, new if node is old else node) for label, node in parent.children))


def _replaced(path: Path, new: DSyntS) -> DSyntS:
    """The root of the path, with `new` in place of its last node."""
    for index in range(len(path) - 1, 0, -1):
        new = _with_child(path[index - 1][1], path[index][1], new)
    return new
