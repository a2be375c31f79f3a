"""The function words of English, which a grammar can use without naming their class."""

from typing import get_args

from attrs import frozen

from nlgpipe.lang.dsynts import Category, Modal, Number


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


@frozen
class Pronoun:
    object: str
    possessive: str
    person: int = 3
    number: Number = "singular"


PRONOUNS = {
    "I": Pronoun("me", "my", 1),
    "you": Pronoun("you", "your", 2),
    "he": Pronoun("him", "his"),
    "she": Pronoun("her", "her"),
    "it": Pronoun("it", "its"),
    "we": Pronoun("us", "our", 1, "plural"),
    "they": Pronoun("them", "their", 3, "plural"),
    "who": Pronoun("who", "whose"),
}
# The pronoun that each subject or object form, and each possessive, belongs to.
PERSONAL = {form: lemma for lemma, pronoun in PRONOUNS.items() for form in (lemma, pronoun.object)}
POSSESSIVE = {pronoun.possessive: lemma for lemma, pronoun in PRONOUNS.items()}
ARTICLES = ("a", "an", "the")
OTHER_PRONOUNS = _words(
    "there what whom where when why how anything something nothing everything anyone someone nobody"
)
WH_ADVERBS = _words("where when why how")
WH_DETERMINERS = _words("what which whose how_many how_much")
WH_WORDS = WH_ADVERBS | WH_DETERMINERS | {"who", "how long", "how far", "how often", "how old", "how big"}
DETERMINERS = WH_DETERMINERS | _words("no any some each every all both this these those another")
PLURAL_DETERMINERS = _words("these those both")
PREPOSITIONS = _words(
    "about above across after against along among around as at before behind below beside between by despite during "
    "except for from in inside into like near of on onto outside over past per since than through throughout till to "
    "toward towards under until upon versus via with within without "
    "according_to ahead_of close_to instead_of next_to out_of regardless_of such_as up_to"
)
SUBORDINATORS = _words("that whether if because so although while whether_or_not")
CLAUSE_OPENERS = _words("when whenever where which who once unless as_soon_as as_long_as in_case")
CONJUNCTIONS = _words("and or but")
PARTICLES = _words("up down off out back away")
MODALS: tuple[Modal, ...] = get_args(Modal)
BE = ("am", "is", "are", "was", "were")
HAVE = ("has", "have", "had")
DO = ("do", "does", "did")
AUXILIARIES = frozenset((*BE, *HAVE, *DO, "will", *MODALS))
# Other words that have a capital only at the start of a sentence. "wo" and "ca" are left of "won't" and "can't".
OPENING_WORDS = AUXILIARIES | {*ARTICLES, *POSSESSIVE, "wo", "ca", "sha", "let"}
# Adverbs that stand before the main verb: "it also has", "could you please tell me".
MEDIAL_ADVERBS = _words("also just only still already always never please kindly really certainly now successfully")
# Adverbs only before a past form: "last ran at X", but "last X minutes".
ORDER_ADVERBS = _words("first last")
PREVERBAL_ADVERBS = MEDIAL_ADVERBS | _words(
    "no_longer yet usually normally typically generally often sometimes rarely probably definitely currently "
    "recently finally automatically temporarily"
)
# These stand before a negated auxiliary: "it still hasn't shipped".
OUTSIDE_NEGATION = _words("still probably certainly definitely sometimes")
FINAL_ADVERBS = _words(
    "here instead again too away ago else today tonight tomorrow yesterday apart each overall online yet anymore soon"
)
# These adverbs can also own: "today's rate".
DAYS = _words("today tonight tomorrow yesterday")
NUMBER_WORDS = tuple("zero one two three four five six seven eight nine ten eleven twelve".split())  # noqa: SIM905
ORDINALS = tuple("first second third fourth fifth sixth seventh eighth ninth tenth".split())  # noqa: SIM905
# These pick out one of several: "the only pair of trousers".
SELECTING_ADJECTIVES = frozenset((*ORDINALS, "only", "other", "next", "last"))


def ordinal(number: int) -> str:
    if 0 < number <= len(ORDINALS):
        return ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def category_of(lemma: str) -> Category | None:
    """The class of a function word. The empty preposition introduces a bare adverbial, such as "tomorrow"."""
    if lemma in PRONOUNS or lemma in OTHER_PRONOUNS:
        return "pronoun"
    if lemma in DETERMINERS:
        return "determiner"
    if lemma in PREPOSITIONS or lemma in SUBORDINATORS or not lemma:
        return "preposition"
    if lemma in CONJUNCTIONS:
        return "conjunction"
    if lemma in MEDIAL_ADVERBS or lemma in FINAL_ADVERBS:
        return "adverb"
    return "text" if lemma == "period" else None
