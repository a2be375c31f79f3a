"""The verb group: auxiliaries, tense, agreement, negation and do-support."""

from nlgpipe.lang.dsynts import DSyntS, Features, Number
from nlgpipe.lang.lexicon import Lexicon, VerbForm

Agreement = tuple[int, Number]
THIRD_SINGULAR: Agreement = (3, "singular")

# One lemma, so that no operation takes its complement for a possession.
HAVE_TO = "have to"

_CONTRACTED = {"can": "can't", "will": "won't", "shall": "shan't"}
_NEVER_CONTRACTED = ("am", "may", "might", "ought")


def as_advice(verb: DSyntS) -> DSyntS:
    """An imperative as a statement, which can be asked or embedded: "please bring X" as "you should bring X"."""
    if verb.features.mood != "imperative":
        return verb
    edges = (edge for edge in verb.children if edge[1].lemma not in ("please", "kindly"))
    you = DSyntS("you", "pronoun", source=verb.source)
    return verb.changed(verb.features._replace(mood="declarative", modal="should"), (("I", you), *edges))


def verb_group(
    verb: str, features: Features, agreement: Agreement, lexicon: Lexicon, *, inverted: bool, contract: bool
) -> tuple[list[str], list[str]]:
    """The first auxiliary, which a question moves, and the other words: ["hasn't"], ["been", "booked"]."""
    chain: list[tuple[str, VerbForm | None]] = []
    governed: VerbForm | None = None
    auxiliaries: tuple[tuple[bool, str, VerbForm], ...] = (
        (features.perfect, "have", "past-participle"),
        (features.progressive and features.form != "participle", "be", "present-participle"),
        (features.passive, "be", "past-participle"),
    )
    for present, auxiliary, governs in auxiliaries:
        if present:
            chain.append((auxiliary, governed))
            governed = governs
    chain.append((verb, governed))
    first, rest = chain[0][0], [lexicon.verb_form(lemma, form) for lemma, form in chain[1:] if form]
    negation = ["not"] if features.negated else []

    if features.form == "participle":
        reduced = features.passive and not features.perfect
        return [], negation + (rest if reduced else [lexicon.verb_form(first, "present-participle"), *rest])
    if features.form != "finite":
        return [], [*negation, *(["to"] if features.form == "infinitive" else []), first, *rest]

    if features.mood == "imperative":
        operator, rest = "do" if features.negated else "", [first, *rest]
    elif features.modal or features.tense == "future":
        operator, rest = features.modal or "will", [*(["to"] if features.modal == "ought" else []), first, *rest]
    elif rest or first.partition(" ")[0] == "be":
        first, _, particle = first.partition(" ")
        rest += [particle] if particle else []
        operator = _finite(first, features.tense == "past", agreement, lexicon)
    elif features.negated or inverted:
        operator, rest = _finite("do", features.tense == "past", agreement, lexicon), [first]
    else:
        operator, rest = "", [_finite(first, features.tense == "past", agreement, lexicon)]

    if not features.negated:
        return [operator] if operator else [], rest
    if contract and operator not in _NEVER_CONTRACTED:
        return [_CONTRACTED.get(operator, operator + "n't")], rest
    return (["cannot"], rest) if operator == "can" and not inverted else ([operator], ["not", *rest])


def _finite(lemma: str, past: bool, agreement: Agreement, lexicon: Lexicon) -> str:
    person, number = agreement
    if lemma == "be":
        if number == "plural" or person == 2:
            return "were" if past else "are"
        return "was" if past else "am" if person == 1 else "is"
    if past:
        return lexicon.verb_form(lemma, "past")
    return lexicon.verb_form(lemma, "third-person") if agreement == THIRD_SINGULAR else lemma
