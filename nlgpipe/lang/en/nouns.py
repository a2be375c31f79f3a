"""The number of a noun phrase, which its noun, its determiner and its verb must agree on."""

from nlgpipe.lang.dsynts import DSyntS, Number
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.verbs import Agreement
from nlgpipe.lang.lexicon import Lexicon

_OF_ONE = frozenset(("one", "another", "each", "every", "not every"))
# With "of", these take the number of what follows: "half of the rooms are", "half of the food is".
_PARTITIVES = frozenset(
    ("all", "not all", "any", "half", "lot", "majority", "most", "none", "percent", "plenty", "rest", "some")
)
_PLURAL_QUANTITIES = closed.PLURAL_DETERMINERS | {"few", "many", "several"}


def lemma_and_number(noun: DSyntS, lexicon: Lexicon) -> tuple[str, Number]:
    """A mass noun is singular and a plural-only one plural, unless one is picked out: "a pair of trousers"."""
    word, features = lexicon.entry(noun.lemma, "noun"), noun.features
    if not word or not (word.mass or word.number == "plural"):
        return noun.lemma, features.number
    is_one_pair = not word.mass and word.counter and (features.article, features.number) == ("indefinite", "singular")
    determiners = noun.all("DET")
    is_selected = any(node.lemma in closed.SELECTING_ADJECTIVES for node in noun.all("ATTR"))
    if is_selected and noun.referent and features.number == "singular" and not determiners:
        return lexicon.countable(noun.lemma), "singular"
    if any(node.lemma in _OF_ONE for node in determiners) or (is_one_pair and not determiners):
        return lexicon.countable(noun.lemma), "singular"
    return noun.lemma, "singular" if word.mass else "plural"


def pronoun_of(noun: DSyntS, lexicon: Lexicon) -> str:
    word = lexicon.entry(noun.lemma, "noun")
    is_plural = (word and word.number == "plural") or lemma_and_number(noun, lexicon)[1] == "plural"
    return "they" if is_plural else lexicon.pronoun_for(noun.lemma)


def agreement_of(node: DSyntS, lexicon: Lexicon, *, nearest: bool = False) -> Agreement:
    """With `nearest`, a coordination agrees as its first conjunct does: "there is a pool and a gym"."""
    if node.category == "conjunction" and (conjuncts := node.all("COORD")):
        if nearest or node.lemma == "or":
            return agreement_of(conjuncts[0 if nearest else -1], lexicon)
        return 3, "plural"
    if pronoun := closed.PRONOUNS.get(pronoun_of(node, lexicon) if node.features.pronominal else node.lemma):
        return pronoun.person, pronoun.number
    if node.lemma in _PLURAL_QUANTITIES:
        return 3, "plural"
    is_quantity = node.lemma in ("number", "couple") and node.features.article == "indefinite"
    if is_quantity or node.lemma in _PARTITIVES:
        for whole in (whole for of in node.all("ATTR") if of.lemma == "of" for whole in of.all("II")):
            return 3, agreement_of(whole, lexicon)[1]
    return 3, lemma_and_number(node, lexicon)[1]
